/* Each of the download's programs is this one, compiled with its own ENTRY, such as L"tesoro_server.cli:main".
   Python runs inside this process, so that the firewall and the task manager call it Tesoro. */

#include <stdio.h>
#include <stdlib.h>
#include <wchar.h>
#include <windows.h>

static wchar_t path[32768 + 64];

/* After a double click the window closes with the program, so wait for the message to be read. */
static int fail(const char *message) {
    fprintf(stderr, "%s\n\nPress Enter to close this window.\n", message);
    fflush(stderr);
    getchar();
    return 1;
}

int wmain(int argc, wchar_t **argv) {
    GetModuleFileNameW(NULL, path, 32768);
    wcscpy(wcsrchr(path, L'\\'), L"\\python");
    SetDllDirectoryW(path);
    wcscat(path, L"\\" PYTHON_DLL);
    if (GetFileAttributesW(path) == INVALID_FILE_ATTRIBUTES)
        return fail("Tesoro cannot start, because the rest of its files are not beside it.\n\n"
                    "Extract the zip first: right-click it and choose Extract All.\n"
                    "Then open the new folder, and start Tesoro from there.");

    HMODULE python = LoadLibraryW(path);
    int (*py_main)(int, wchar_t **) = python ? (void *)GetProcAddress(python, "Py_Main") : NULL;
    if (!py_main)
        return fail("Tesoro cannot start, because Windows could not load its files.\n\n"
                    "It needs Windows 10 or newer. If you have that, extract the zip again.");

    wchar_t *start[] = {argv[0], L"-I", L"-m", L"tesoro_start", ENTRY};
    int count = sizeof start / sizeof *start;
    wchar_t **command = calloc(count + argc, sizeof *command);
    memcpy(command, start, sizeof start);
    memcpy(command + count, argv + 1, (argc - 1) * sizeof *argv);
    return py_main(count + argc - 1, command);
}
