// The print button of the rulebook and of a certificate.

document.getElementById("print")?.addEventListener("click", () => print());
