// Loaded only by browsers that are too old to run the boot script.
document.documentElement.className = "too-old";
