"""Small SVG charts. They are built as elements, so that any name in them stays text."""

from collections.abc import Iterator, Mapping
from xml.etree.ElementTree import Element, SubElement

from duskmoot.lab.estimates import Estimate

_WIDTH, _ROW = 640, 40
_DASHES = ("none", "7 4", "2 4", "10 3 2 3")


def add(parent: Element, tag: str, text: str | None = None, **attributes: object) -> Element:
    """`class_` stands for `class`, and other underscores for hyphens."""
    named = {name.strip("_").replace("_", "-"): str(value) for name, value in attributes.items()}
    element = SubElement(parent, tag, named)
    element.text = text
    return element


def _canvas(parent: Element, height: int, title: str) -> Element:
    return add(parent, "svg", viewBox=f"0 0 {_WIDTH} {height}", role="img", aria_label=title)


def _rows(parent: Element, title: str, labels: Mapping[str, str]) -> Iterator[tuple[Element, int]]:
    """Writes each name and value, and gives the height of the mark below them.

    Widths are in percent, so that the text keeps its size on a phone.
    """
    svg = add(parent, "svg", height=_ROW * len(labels), role="img", aria_label=title)
    for row, (name, value) in enumerate(labels.items()):
        add(svg, "text", name, x=0, y=_ROW * row + 14)
        add(svg, "text", value, x="100%", y=_ROW * row + 14, text_anchor="end")
        yield svg, _ROW * row + 26


def rate_bars(parent: Element, title: str, rates: Mapping[str, Estimate]) -> None:
    """A bar for each rate, with a whisker for its interval."""
    rows = _rows(parent, title, {name: f"{rate.value:.1%}" for name, rate in rates.items()})
    for (svg, y), rate in zip(rows, rates.values(), strict=True):
        add(svg, "rect", y=y - 6, width="100%", height=12, class_="track")
        add(svg, "rect", y=y - 6, width=f"{rate.value:.1%}", height=12, class_="s0")
        add(svg, "line", x1=f"{rate.low:.1%}", x2=f"{rate.high:.1%}", y1=y, y2=y, class_="whisker")


def intervals(parent: Element, title: str, estimates: Mapping[str, Estimate]) -> None:
    """A mark for each estimate on its interval, around a line at 0."""
    reach = max(0.1, *(max(-each.low, each.high) for each in estimates.values()))
    rows = _rows(parent, title, {name: f"{each.value:+.2f}" for name, each in estimates.items()})
    for (svg, y), each in zip(rows, estimates.values(), strict=True):
        low, x, high = (f"{0.5 + 0.48 * v / reach:.1%}" for v in (each.low, each.value, each.high))
        add(svg, "line", x1="50%", x2="50%", y1=y - 10, y2=y + 14, class_="grid")
        add(svg, "line", x1=low, x2=high, y1=y, y2=y, class_="whisker")
        add(svg, "circle", cx=x, cy=y, r=6, class_="s0")


def rate_lines(parent: Element, title: str, series: Mapping[str, Mapping[int, Estimate]]) -> None:
    """A line for each series over the sizes of table, inside a band for its interval."""
    sizes = sorted({size for points in series.values() for size in points})
    svg = _canvas(parent, 290, title)

    def x(size: int) -> int:
        return 50 + 470 * (size - sizes[0]) // (sizes[-1] - sizes[0])

    def y(share: float) -> int:
        return round(260 - 250 * share)

    for share in (0, 0.25, 0.5, 0.75, 1):
        add(svg, "line", x1=50, x2=520, y1=y(share), y2=y(share), class_="grid")
        add(svg, "text", f"{share:.0%}", x=42, y=y(share) + 4, text_anchor="end")
    for size in sizes[:: 1 + len(sizes) // 18]:
        add(svg, "text", str(size), x=x(size), y=280, text_anchor="middle")
    for number, (name, points) in enumerate(series.items()):
        group, dashes = add(svg, "g", class_=f"s{number % 6}"), _DASHES[number % len(_DASHES)]
        upper = [f"{x(size)},{y(rate.high)}" for size, rate in points.items()]
        lower = [f"{x(size)},{y(rate.low)}" for size, rate in points.items()]
        middle = [f"{x(size)},{y(rate.value)}" for size, rate in points.items()]
        add(group, "polygon", points=" ".join(upper + lower[::-1]))
        add(group, "polyline", points=" ".join(middle), stroke_dasharray=dashes)
        key = 18 + 22 * number
        add(group, "polyline", points=f"528,{key} 552,{key}", stroke_dasharray=dashes)
        add(group, "text", name, x=556, y=key + 4)


def histogram(parent: Element, title: str, counts: Mapping[int, int]) -> None:
    values = range(min(counts), max(counts) + 1)
    svg, width, total = (
        _canvas(parent, 150, title),
        min(60, _WIDTH // len(values)),
        sum(counts.values()),
    )
    for column, value in enumerate(values):
        count, left = counts.get(value, 0), column * width
        height = 110 * count // max(counts.values())
        add(svg, "rect", x=left + 2, y=130 - height, width=width - 4, height=height, class_="s0")
        add(svg, "text", str(value), x=left + width // 2, y=146, text_anchor="middle")
        if width > 30:
            share = f"{count / total:.0%}"
            add(svg, "text", share, x=left + width // 2, y=125 - height, text_anchor="middle")
