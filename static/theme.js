// Not a module: it must run before the first paint, or a dark page would flash light.
{
  const system = matchMedia("(prefers-color-scheme: dark)");
  const systemTheme = () => (system.matches ? "dark" : "light");
  const root = document.documentElement;
  const apply = () => {
    root.dataset.theme = localStorage.getItem("theme") ?? systemTheme();
    document.getElementById("theme")?.setAttribute("aria-pressed", String(root.dataset.theme === "dark"));
  };
  apply();
  system.addEventListener("change", apply);
  addEventListener("DOMContentLoaded", () => {
    apply();
    document.getElementById("theme")?.addEventListener("click", () => {
      const wanted = root.dataset.theme === "dark" ? "light" : "dark";
      // Switching back to the system's theme means following the system again.
      if (wanted === systemTheme()) localStorage.removeItem("theme");
      else localStorage.setItem("theme", wanted);
      apply();
    });
  });
}
