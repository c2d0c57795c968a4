"""Results, for people and for other programs. Every report is made from a `document.Run`."""
