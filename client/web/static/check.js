// Apart from the bundle and in old syntax, so that it runs where the bundle cannot be parsed.
if (!window.HTMLDialogElement || ![].at) document.getElementById("too-old").removeAttribute("hidden");
