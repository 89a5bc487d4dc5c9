"""axe-core, run on whatever a player has on screen."""

from tools.setup import MODULES

AXE = (MODULES / "axe-core/axe.min.js").read_text(encoding="utf-8")
CHECK = """async () => {
  const runOnly = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
  const { violations, passes } = await axe.run({ runOnly, preload: false });
  const missing = [...document.querySelectorAll("use")].map((use) => use.getAttribute("href"))
    .filter((href) => !document.querySelector(href));
  if (!passes.length) return ["nothing was checked"];
  return [...missing, ...violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.target} ${node.failureSummary}`))];
}"""


def check(player):
    if not player.page.evaluate("Boolean(window.axe)"):
        player.page.evaluate(AXE)
    assert player.page.evaluate(CHECK) == []
