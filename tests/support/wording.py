from duskmoot.engine.base.text import Text, term


def texts_in_view(view):
    """Everything in a view that a client has to word."""
    yield from view.notices
    if view.step:
        yield view.step.title
    for seat in view.seats:
        yield from seat.badges
        yield from (term("group", group) for group in seat.groups)
    for prompt in view.prompts:
        yield prompt.text()
        yield term("ability", prompt.ability)
        for field in prompt.fields:
            yield Text(f"field-{field.name}")
            kind = "role" if field.kind == "role" else "word"
            yield from (term(kind, choice) for choice in field.choices if isinstance(choice, str))


def say_views(game, speaker):
    texts = [
        text
        for viewer in (*range(len(game.state.seats)), "all")
        for text in texts_in_view(game.view(viewer))
    ]
    for text in {repr(text): text for text in texts}.values():
        speaker.say(text)


def say_everything(game, speaker):
    """Word all events so far and the present views, and return what the catalogues lack."""
    for event in game.events:
        speaker.say(event.fact.text())
    say_views(game, speaker)
    return speaker.missing
