/* Each of the download's programs is this one, compiled with its own ENTRY, such as L"tesoro_server.cli:main".
   Python runs inside this process, so that the firewall and the task manager call it Tesoro. */

#include <stdio.h>
#include <stdlib.h>
#include <wchar.h>
#include <windows.h>

static wchar_t path[32768 + 64];

/* tesoro_start.py ends with this when it cannot import the rest. */
#define IMPORT_FAILED 86

static const struct words {
    int language;
    const char *not_extracted, *cannot_load, *press_enter;
} WORDS[] = {
#include "words.h"
};

static const struct words *users_words(void) {
    for (size_t row = 0; row < sizeof WORDS / sizeof *WORDS; row++)
        if (WORDS[row].language == PRIMARYLANGID(GetUserDefaultUILanguage())) return WORDS + row;
    return WORDS;
}

/* After a double click the window closes with the program, so wait for the message to be read. */
static int fail(const char *message) {
    UINT code_page = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    setvbuf(stderr, NULL, _IOFBF, 4096); /* A letter's bytes must reach the console together. */
    fprintf(stderr, "%s\n\n%s\n", message, users_words()->press_enter);
    fflush(stderr);
    SetConsoleOutputCP(code_page);
    getchar();
    return 1;
}

int wmain(int argc, wchar_t **argv) {
    GetModuleFileNameW(NULL, path, 32768);
    wcscpy(wcsrchr(path, L'\\'), L"\\python");
    SetDllDirectoryW(path);
    wcscat(path, L"\\" PYTHON_DLL);
    if (GetFileAttributesW(path) == INVALID_FILE_ATTRIBUTES) return fail(users_words()->not_extracted);

    HMODULE python = LoadLibraryW(path);
    int (*py_main)(int, wchar_t **) = python ? (void *)GetProcAddress(python, "Py_Main") : NULL;
    if (!py_main) return fail(users_words()->cannot_load);

    wchar_t *start[] = {argv[0], L"-I", L"-m", L"tesoro_start", ENTRY};
    int count = sizeof start / sizeof *start;
    wchar_t **command = calloc(count + argc, sizeof *command);
    memcpy(command, start, sizeof start);
    memcpy(command + count, argv + 1, (argc - 1) * sizeof *argv);
    int status = py_main(count + argc - 1, command);
    return status == IMPORT_FAILED ? fail(users_words()->cannot_load) : status;
}
