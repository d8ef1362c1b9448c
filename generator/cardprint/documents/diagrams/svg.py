"""A card as an SVG file, for the studio. A picture that only a PDF can `paint` comes out empty."""

from html import escape

from cardprint.documents.diagrams.drawing import Drawing, Item, Label, Placed


def svg_file(picture: Drawing) -> str:
    return _Writer().document(picture)


class _Writer:
    """Each reused picture is defined once."""

    def __init__(self) -> None:
        self._names: dict[Drawing, str] = {}
        self._definitions: list[str] = []

    def document(self, picture: Drawing) -> str:
        items = self._items(picture)
        size = f'viewBox="0 0 {picture.width:g} {picture.height:g}"'
        shapes = "".join(self._definitions)
        return f'<svg xmlns="http://www.w3.org/2000/svg" {size}><defs>{shapes}</defs>{items}</svg>'

    def _items(self, picture: Drawing) -> str:
        return "".join(map(self._item, picture.items))

    def _item(self, item: Item) -> str:
        if isinstance(item, Placed):
            transform = 'transform="matrix({:.4g} {:.4g} {:.4g} {:.4g} {:.1f} {:.1f})"'.format(*item.matrix())
            if item.picture.reused:
                return f'<use href="#{self._name(item.picture)}" {transform}/>'
            return f"<g {transform}>{self._items(item.picture)}</g>"
        if isinstance(item, Label):
            return (
                f'<text x="{item.x:.1f}" y="{item.y:.1f}" font-size="{item.size:g}" fill="{item.colour}" '
                f'font-weight="bold" text-anchor="middle">{escape(item.text)}</text>'
            )
        pen = (
            f' stroke="{item.stroke}" stroke-width="{item.width:g}" stroke-dasharray="{item.dash:g}"'
            ' stroke-linecap="round" stroke-linejoin="round"'
        )
        return f'<path d="{item.path}" fill="{item.fill or "none"}"{pen if item.stroke else ""}/>'

    def _name(self, picture: Drawing) -> str:
        if picture not in self._names:
            self._names[picture] = name = f"picture-{len(self._names)}"
            self._definitions.append(f'<g id="{name}">{self._items(picture)}</g>')
        return self._names[picture]
