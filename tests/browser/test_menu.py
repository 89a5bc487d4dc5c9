"""The menu, and what is reached from it."""

from playwright.sync_api import expect

from fanfare.library import settings
from support.accessibility import check
from support.dialogs import INNER_DIALOGS
from support.player import after, stored, winning_moves

ITEMS = ["Rules", "Puzzles", "Set up a position", "My games", "Share", "Settings", "About"]


def test_the_menu_has_restart_only_where_the_toolbar_has_not(player):
    player.deal("bristol", 1).drag("deal")
    expect(player.press("Menu").find("dialog .item")).to_have_text(ITEMS)
    player.press("Close").find("#restart").evaluate("button => button.hidden = true")
    expect(player.press("Menu").find("dialog .item")).to_have_text(["Restart this deal", *ITEMS])
    player.push(player.find("dialog [data-command=restart]")).shows(after("bristol", 1, []))


def test_every_feature_is_within_two_presses_of_the_menu(player):
    entries = {**stored(after("bristol", 1, ["deal"])), "settings": "damaged"}
    player.plant(entries).open().press("Restart").drag("t7-f1")
    titles = []
    for item, inner in INNER_DIALOGS:
        titles.append(player.menu(item).press(inner).find("#dialog-title").inner_text())
        player.press("Close")
    assert titles == ["The stock", "Deal of the day", *(inner for _, inner in INNER_DIALOGS[2:])]
    with player.menu("My games").page.expect_file_chooser():
        player.press("Import a file")
    for name in ("Export everything", "Download"):
        with player.page.expect_download():
            player.press(name)
    player.push(player.find("dialog .item").filter(has_text="An earlier try"))
    player.shows(after("bristol", 1, ["deal"]))


def test_a_frame_has_the_same_menu_and_leads_to_the_full_site(phone):
    phone.open("?embed=1&game=bristol&deal=1").press("Menu")
    assert phone.find("dialog .item").all_inner_texts() in (ITEMS, ["Restart this deal", *ITEMS])
    phone.press("My games").press("Play on the full site")
    expect(phone.find("dialog a")).to_have_text("Open the full site")


def test_a_touch_screen_hears_of_keys_only_once_one_is_pressed(phone):
    def mentions():
        found = []
        for item in ("Set up a position", "Settings"):
            found.append("keyboard" in phone.menu(item).find("dialog").inner_text().lower())
            phone.press("Close")
        return found

    phone.deal("bristol", 1).header("deals").page.get_by_label("Deal number").press("7")
    phone.press("Close")
    assert mentions() == [False, False]
    phone.page.keyboard.press("Tab")
    assert mentions() == [True, True]


def test_my_games_starts_empty_and_then_lists_a_win_to_review(phone):
    moves = winning_moves("ripple-fan", 2217)
    phone.plant(stored(after("ripple-fan", 2217, moves[:-1]))).open().menu("My games")
    expect(phone.find(".parts")).to_contain_text("Nothing here yet")
    phone.page.keyboard.press("Escape")
    phone.touch(moves[-1]).menu("My games")
    headings = ["Progress", "Latest wins", "Export and import"]
    expect(phone.find("dialog h3")).to_have_text(headings)
    expect(phone.find(".wins use")).to_have_attribute("href", "#icon-search")
    check(phone)
    expect(phone.push(phone.find(".wins .item")).find("#panel")).to_have_attribute(
        "data-kind", "review"
    )


def test_every_setting_has_one_control_and_few_are_on_show(phone):
    controls = phone.find("dialog :is(input, select)")
    names = "all => [...new Set(all.map((control) => control.name))]"
    phone.deal("klondike-1", 1).page.keyboard.press("Tab")
    phone.menu("Settings")
    assert phone.find("dialog .row:visible").count() <= 9
    found = controls.evaluate_all(names)
    check(phone.push(phone.find("dialog summary")))
    phone.press("Keyboard")
    found += controls.evaluate_all(names)
    phone.press("Close").press("Coach")
    found += controls.evaluate_all(names)
    assert sorted(found) == sorted(set(settings.valid({})) - {"grades"})
