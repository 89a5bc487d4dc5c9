"""The requests of the house-rules dialog, and the one for a variant's rules."""

from ...coach.mistakes import KINDS, kinds_of
from ...games import GAMES, find_game
from ...messages import say
from ...rules import Game, house_rules
from ...rules.variants import named_variants
from ...solver.win_rate_sample import WinRateSample
from ...text import option_words, rules_text
from ...text.game_words import game_reminder
from .. import odds
from ..context import RequestContext, query
from ..facts import game_facts
from ..protocol.house_rules import HouseRulesForm, Odds, RuleOption, VariantRules
from ..protocol.requests import GetHouseRules, GetVariantRules, Measure
from ..variant_facts import picture


@query
def get_house_rules(context: RequestContext, request: GetHouseRules) -> HouseRulesForm:
    chosen = map("-".join, request.get("values", {}).items())
    game, notice = find_game(".".join([request["game"], *chosen])), ""
    changeable = [each for each in GAMES.values() if house_rules.options(each)]
    if game.base not in changeable:
        names = {"game": say(game.family or game.name), "other": say(changeable[0].name)}
        game, notice = changeable[0], say("{game} has no house rules, so here is {other}.", **names)
    named = named_variants(game.base).get(game)
    return {
        "base": game.base.id,
        "games": sorted(((each.id, say(each.name)) for each in changeable), key=lambda g: g[1]),
        "notice": notice,
        "options": _options(game),
        "facts": game_facts(game),
        "picture": picture(game),
        "caption": say(named.about) if named else game_reminder(game),
        "oddsTitle": odds.title(game),
        "method": odds.method(game),
        "play": {"op": "switch", "game": game.id},
    }


def _options(game: Game) -> list[RuleOption]:
    allowed, chosen = house_rules.options(game), house_rules.values(game)
    usual = house_rules.values(game.base)

    def words(option: str, value: str) -> str:
        label = option_words.value_label(option, value)
        return say("{value} (usual)", value=label) if value == usual[option] else label

    return [
        {
            "name": option,
            "label": option_words.option_label(game, option),
            "values": [(value, words(option, value)) for value in allowed[option]],
            "value": chosen[option],
            "changed": chosen[option] != usual[option],
        }
        for option in option_words.ORDER
        if option in allowed
    ]


@query
def measure(context: RequestContext, request: Measure) -> Odds:
    """A game without house rules is not measured, since the build has its rate."""
    game, measuring = find_game(request["game"]), context.measuring
    sample = measuring.samples.setdefault(game, WinRateSample(game))
    ended = sample.ended or not game.variant_of
    measuring.running = sample if request["run"] and not ended else None
    return {
        "interval": odds.interval_of(sample),
        "counts": odds.counts(sample) if game.variant_of else say("Change a rule to measure it."),
        "running": bool(measuring.running),
        "ended": ended,
        "summary": odds.summary(sample) if game.variant_of else "",
    }


@query
def get_variant_rules(context: RequestContext, request: GetVariantRules) -> VariantRules:
    game = find_game(request["game"])
    set_up, play = dict(rules_text.set_up(game)), dict(rules_text.play(game))
    usual = dict(rules_text.set_up(game.base)) | dict(rules_text.play(game.base))
    kinds = (KINDS[kind] for kind in kinds_of(game))
    lessons = [f"{say(kind.name)}. {say(kind.lesson)}" for kind in kinds]
    return {
        "goal": rules_text.goal(game),
        "differs": say("What differs from {game}", game=say(game.name)),
        "differences": [
            {
                "rule": rule,
                "usually": say("Usually: {rule}", rule=usual[topic]) if topic in usual else "",
            }
            for topic, rule in (set_up | play).items()
            if rule != usual.get(topic)
        ],
        "sections": [
            {"title": say("Set-up"), "rules": list(set_up.values())},
            {"title": say("How to play"), "rules": list(play.values())},
            {"title": say("Mistakes that the coach names"), "rules": lessons},
        ],
        "more": say("Examples and strategy for {game}", game=say(game.name)),
    }
