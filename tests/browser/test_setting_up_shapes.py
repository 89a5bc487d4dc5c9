"""Setting up a pyramid, a discard pile, counters and a variant in the page."""

from playwright.sync_api import expect

from fanfare import from_board, new_game


def play(player):
    player.press("Play")
    expect(player.find("dialog")).to_have_count(0)
    return player


def test_the_top_of_a_pyramid_is_typed_in_and_the_rest_discarded(phone):
    keys = phone.deal("pyramid", 1).menu("Set up a position").page.keyboard
    expect(phone.find(".prompt")).to_contain_text("place 1 of row 1")
    keys.type("ks5d8c")
    expect(phone.find(".prompt")).to_contain_text("place 1 of row 3")
    apex, left, right = (phone.find(f"[data-draft=t{i}]").bounding_box() for i in (1, 2, 3))
    assert left["x"] < apex["x"] < right["x"] and apex["y"] < left["y"] == right["y"]
    keys.press("ArrowUp")
    keys.press("ArrowRight")
    expect(phone.find("[data-draft=t3] :focus")).to_be_visible()
    phone.find("[data-counter=redeals] select").select_option("0")
    phone.press("Add to Discard pile").press("Discard the rest")
    expect(phone.find(".prompt")).to_have_text("Ready to play.")
    play(phone).shows(from_board("pyramid", "KS\n5D 8C\ns: -\nredeals: 0"))


def test_a_variants_seed_is_changed_and_a_bad_one_stops_play(phone):
    game = "la-belle-lucie.redeals-3"
    phone.deal(game, 617).menu("Set up a position").press("My game")
    seed = phone.find("[data-counter=seed] input")
    expect(seed).to_have_value("617")
    seed.fill("7h")
    expect(phone.press("Play").find(".problems")).to_contain_text("“7h” is not a whole number")
    seed.fill("12")
    session = from_board(game, new_game(game, 617).board().replace("seed: 617", "seed: 12"))
    session.play("redeal")
    play(phone).touch("redeal").shows(session)
