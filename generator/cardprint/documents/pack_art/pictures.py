"""A pack's pictures, made ready once and then drawn at any size."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from reportlab.pdfgen.canvas import Canvas

from cardprint.common.errors import InputError, Problem
from cardprint.common.mentions import option
from cardprint.common.plurals import counted
from cardprint.packs.model import Art, Pack, Photo, Picture
from cardprint.packs.warnings import Concern, warning
from cardprint.press.canvas import clip, moved, stamp
from cardprint.press.fonts.faces import excerpt
from cardprint.press.options import Ink
from cardprint.press.pictures.drawing import Bitmap, Pixels, Rect, draw_art, draw_bitmap, draw_print, fitted
from cardprint.press.pictures.framing import window_start
from cardprint.press.theme import Theme

Window = tuple[float, float]  # points
PRINT_MARGIN = 4  # Round a photo that is shown whole.
BADGE_SHARE = 0.3  # An emblem or a prop is never drawn larger than this share of the main picture.


def photos_in(pack: Pack | Sequence[Picture | None]) -> dict[Photo, float]:
    """Each photo, and the share of the picture window that it has to fill."""
    if not isinstance(pack, Pack):
        return {picture: 1.0 for picture in pack if isinstance(picture, Photo)}
    cards = pack.sides
    badges = [*(group.emblem for group in pack.groups), *(card.prop for card in cards)]
    shares = dict.fromkeys(badges, BADGE_SHARE) | dict.fromkeys((card.picture for card in cards), 1.0)
    return {picture: share for picture, share in shares.items() if isinstance(picture, Photo)}


class PackPictures:
    def __init__(
        self,
        pack: Pack | Sequence[Picture | None],
        window: Window,
        theme: Theme,
        *,
        other_windows: Mapping[Picture, Window] | None = None,
        advance: Callable[[], None] = lambda: None,
    ) -> None:
        """Read every photo for a window of this many points, and report all the bad ones together."""
        self.outline = theme.ink is Ink.OUTLINE
        self.warnings: list[Problem] = []
        self._bitmaps: dict[Photo, Bitmap] = {}
        problems: list[Problem] = []
        for photo, share in photos_in(pack).items():
            width, height = (other_windows or {}).get(photo, window)
            try:
                self._bitmaps[photo], warnings = read_photo(photo, (width * share, height * share), theme)
                self.warnings += warnings
            except InputError as error:
                problems += [_at_its_row(problem, photo) for problem in error.problems]
            advance()
        if problems:
            raise InputError(*problems)
        if isinstance(pack, Pack):
            self._check_copies(pack)

    def _check_copies(self, pack: Pack) -> None:
        """One photo may have been saved under two names."""
        seen: dict[Pixels, tuple[Photo, str]] = {}
        for card in pack.sides:
            if isinstance(card.picture, Photo):
                photo = card.picture
                first, name = seen.setdefault(self._bitmaps[photo].pixels, (photo, card.name))
                if first.path != photo.path and name != card.name:
                    hint = "Give one of them another photo, so that players can tell them apart."
                    problem = Problem(f"is the same photo as {first.path.name}", str(photo.path), hint=hint)
                    subject = f"{card.name} (as {name})"
                    self.warnings.append(
                        warning(Concern.SHARED_PICTURE, _at_its_row(problem, photo), subject)
                    )

    def covers(self, picture: Picture | None) -> bool:
        """Whether the picture hides everything behind it."""
        return isinstance(picture, Photo) and self._bitmaps[picture].focus is not None

    def draw(
        self, canvas: Canvas, picture: Picture, box: Rect, *, margin: float = 0, radius: float = 0
    ) -> None:
        """A photo fills the box, a portrait stands on its bottom edge, and the rest keep the margin."""
        with moved(canvas):
            if self.covers(picture) or (isinstance(picture, Art) and picture.head):
                clip(canvas, *box, radius)
            if isinstance(picture, Photo):
                self._photo(canvas, picture, box, margin)
            elif picture.head:
                side = min(1.15 * box.width, box.height)
                self._art(canvas, picture, Rect(box.centre[0] - side / 2, box.y, side, side))
            else:
                self._art(canvas, picture, Rect.square(*box.centre, min(box.width, box.height) - 2 * margin))

    def draw_round(self, canvas: Canvas, picture: Picture, x: float, y: float, radius: float) -> None:
        """In a circle. Of a portrait, just the head."""
        circle = Rect.square(x, y, 2 * radius)
        if isinstance(picture, Art) and picture.head:
            across, up, head_radius = picture.head
            side = radius / head_radius
            with moved(canvas):
                clip(canvas, *circle, radius)
                self._art(canvas, picture, Rect(x - across * side, y - up * side, side, side))
        elif isinstance(picture, Photo):
            self._round_photo(canvas, picture, circle)
        else:
            self.draw(canvas, picture, circle, margin=0.27 * radius, radius=radius)

    def _photo(self, canvas: Canvas, photo: Photo, box: Rect, margin: float) -> None:
        bitmap = self._bitmaps[photo]
        if bitmap.focus:
            draw_bitmap(canvas, bitmap, box)
        elif _is_cut_out(photo, bitmap) or margin < PRINT_MARGIN:
            draw_bitmap(canvas, bitmap, box.inset(margin))
        else:
            draw_print(canvas, bitmap, box.inset(PRINT_MARGIN))

    def _round_photo(self, canvas: Canvas, photo: Photo, circle: Rect) -> None:
        bitmap, radius = self._bitmaps[photo], circle.width / 2
        if bitmap.head:
            across, down = bitmap.size
            side = min(max(bitmap.head.width * across, bitmap.head.height * down), across, down)
            width, height = across * circle.width / side, down * circle.width / side
            x, y = bitmap.head.centre
            left = circle.x - window_start(width, circle.width, x)
            bottom = circle.y - window_start(height, circle.height, 1 - y)
            with moved(canvas):
                clip(canvas, *circle, radius)
                draw_bitmap(canvas, bitmap, Rect(left, bottom, width, height))
        elif bitmap.focus and (photo.has_own_focus or photo.zoom > 1):
            self.draw(canvas, photo, circle, radius=radius)
        elif _is_cut_out(photo, bitmap):
            draw_bitmap(canvas, bitmap, circle.inset(0.27 * radius))
        else:  # A circle might cut a face, so a square tile covers it.
            tile = circle.inset(-0.6)
            stamp(canvas, ("photo tile", tile), partial(_tile, canvas, tile))
            draw_bitmap(canvas, bitmap, fitted(bitmap, circle.inset(0.6)))

    def _art(self, canvas: Canvas, art: Art, square: Rect) -> None:
        draw_art(canvas, art.name, square.x, square.y, square.width, outline=self.outline)


def read_photo(photo: Photo, window: Window, theme: Theme) -> tuple[Bitmap, list[Problem]]:
    """Ready for a window of this many points, with any warnings."""
    from cardprint.press.pictures.photos import BLURRED_BELOW, prepare_photo

    bitmap = prepare_photo(
        photo.path,
        window,
        photo.focus,
        zoom=photo.zoom,
        spare_faces=not photo.has_own_focus,
        outline=theme.ink is Ink.OUTLINE,
        extra_fonts=theme.fonts.extra,
        data=photo.data,
    )
    warnings = []
    if bitmap.missing_characters:
        message = f"has text that prints as empty boxes: no font has {excerpt(bitmap.missing_characters)}"
        hint = f"Pass a font with {option('font', 'FILE.ttf')}, or export it with its text as outlines."
        warnings.append(_at_its_row(Problem(message, str(photo.path), hint=hint), photo))
    if bitmap.cut_faces:
        message = f"has a 'zoom' that cuts into {counted(bitmap.cut_faces, 'face')}"
        hint = "Use a smaller 'zoom', or choose the part to keep with a 'focus'."
        problem = _at_its_row(Problem(message, str(photo.path), hint=hint), photo)
        warnings.append(warning(Concern.CUT_FACE, problem, photo.path.name))
    if bitmap.dots_per_inch < BLURRED_BELOW:
        message = f"is too small to print well: it gives {bitmap.dots_per_inch:.0f} dpi"
        hint = f"Use a larger copy, for {BLURRED_BELOW} dpi or more."
        if photo.zoom > 1:
            hint = f"Use a larger copy or a smaller 'zoom', for {BLURRED_BELOW} dpi or more."
        problem = _at_its_row(Problem(message, str(photo.path), hint=hint), photo)
        subject = f"{photo.path.name} ({bitmap.dots_per_inch:.0f} dpi)"
        warnings.append(warning(Concern.BLURRED, problem, subject))
    return bitmap, warnings


def _tile(canvas: Canvas, square: Rect) -> None:
    canvas.setFillGray(1)
    canvas.setStrokeGray(0.72)
    canvas.setLineWidth(0.5)
    canvas.roundRect(*square, 2, fill=1)


def _is_cut_out(photo: Photo, bitmap: Bitmap) -> bool:
    return bool(bitmap.opacity) or photo.path.suffix.lower() == ".svg"


def _at_its_row(problem: Problem, photo: Photo) -> Problem:
    if not photo.line:
        return problem
    return Problem(f"the picture '{photo.path.name}' {problem.message}", photo.file, photo.line, problem.hint)
