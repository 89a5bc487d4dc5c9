"""What the editor asks for, and what the table says once a draft is started."""

from support.browsers import Browser
from support.editor import Editor


def test_each_number_of_hidden_cards_is_asked_for():
    editor = Editor("klondike-3").do("underway")
    assert "Hidden" not in editor.view["prompt"]
    assert editor.tap("KS").do("next").view["prompt"].startswith("Pile 2: set Hidden")
    assert "Set Hidden for the rest" in editor.put("w", "3D 8C 6S").view["prompt"]
    editor.do("hide", number=5).do("next")
    assert (
        editor.view["prompt"] == "That leaves 16 cards in the stock. If not, check the other piles."
    )


def test_the_size_of_a_stock_is_asked_for_where_it_does_not_follow():
    editor = Editor("tripeaks").do("underway").tap("AS 2S 3S 4S 5S 6S 7S 8S 9S TS JS")
    assert editor.view["prompt"] == "Set Stock, below, to the number of cards left in it."


def test_help_with_another_game_begins_with_what_to_do_and_the_question():
    editor = Editor("klondike-3").tap("AH 3D 2C KC 6S 7S 7H")
    tab = editor.tab.do("playDraft", game=editor.game, along=True)
    panel = tab.screen["panel"]
    assert panel["text"] == "Make each move here too. Hint suggests one."
    assert panel["buttons"][0]["request"] == {"op": "ask", "question": "verdict"}
    tab.play("t1-f1")
    assert not tab.screen["panel"]


def test_the_message_about_the_last_game_does_not_hide_what_to_do():
    tab = Browser().tab(game="klondike-3", deal="1").play("deal")
    Editor("klondike-3", tab).tap("AH 3D 2C KC 6S 7S 7H")
    [message] = tab.do("playDraft", game="klondike-3", along=True).reply["messages"]
    assert message["text"] == f"{tab.screen['panel']['text']} Your last game is kept in My games."
