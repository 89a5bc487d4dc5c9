"""Random input. After each, the page shows exactly what the engine has."""

from random import Random

from fanfare import GAMES
from fanfare.bridge.view import view
from fanfare.play.saves import from_save
from support.player import MOVING, PILES, SAVE, SIZES, STRANDED

KEYS = [*"udhlwt", "Enter", "Space", "Escape", "Tab", "ArrowLeft", "ArrowRight", "ArrowUp", "+"]
BORROWED = "() => !!document.querySelector('[data-kind=preview], [data-kind=playback], dialog')"


def test_random_inputs_in_every_game(visit, scale):
    random = Random(scale)
    player = visit({"viewport": {"width": 1366, "height": 768}, "has_touch": True}, **MOVING)
    page, changes = player.page, 0

    def anywhere():
        box = page.evaluate("table.getBoundingClientRect().toJSON()")
        return box["x"] + random.random() * box["width"], box["y"] + random.random() * box["height"]

    def wild_drag():
        page.mouse.move(*player.point(any_pile(), random.randint(1, 3)))
        page.mouse.down()
        page.mouse.move(*anywhere())
        if random.random() < 0.3:
            page.keyboard.press(random.choice(KEYS))
        page.mouse.up()

    def any_pile():
        return random.choice(session.game.layout.names)

    def resize():
        width, height = random.choice(SIZES[:4])
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate("new Promise((f) => requestAnimationFrame(() => requestAnimationFrame(f)))")

    inputs = {
        lambda: player.drag(str(random.choice(session.legal_moves() or ["t1-t2"]))): 60,
        wild_drag: 30,
        lambda: player.tap(any_pile()): 40,
        lambda: page.mouse.click(*anywhere()): 10,
        lambda: page.keyboard.press(random.choice(KEYS)): 40,
        lambda: page.keyboard.press(random.choice(["Control+z", "Control+y"])): 14,
        resize: 4,
        player.reload: 1,
        lambda: page.keyboard.press("n"): 1,
    }
    # The inputs are shared among the games, so more games do not make this longer.
    for game in GAMES:
        session = player.deal(game, random.randint(1, 999)).session()
        for _ in range(180 * scale // len(GAMES)):
            random.choices(list(inputs), inputs.values())[0]()
            while (seen := player.once_settled(BORROWED, SAVE, PILES, STRANDED))[0]:
                page.keyboard.press("Escape")
            before, session = session, from_save(seen[1])
            assert seen[2:] == [view(session)["piles"], []]
            changes += before.position != session.position
    assert changes > 25 * scale
