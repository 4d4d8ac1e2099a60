//! A board as SVG, for lessons, the rulebook and paper. Colours follow the page's CSS where it has any.

use std::fmt::Write;

use crate::rules::{Color, Move, Position, Square, Squares};

#[derive(Clone, Debug, PartialEq)]
pub struct Diagram {
    pub position: Position,
    /// The side at the bottom.
    pub side: Color,
    pub last_move: Option<Move>,
    pub highlights: Squares,
    pub crosses: Squares,
    pub barred: Squares,
    pub stars: Squares,
    pub arrows: Vec<Move>,
}

/// The side of a square, in the drawing's units.
const SIZE: u32 = 100;

impl Diagram {
    pub fn of(position: Position) -> Self {
        let none = Squares::NONE;
        Self {
            position,
            side: Color::White,
            last_move: None,
            highlights: none,
            crosses: none,
            barred: none,
            stars: none,
            arrows: Vec::new(),
        }
    }

    /// It has no words of its own, so the page gives it a text alternative.
    pub fn svg(&self) -> String {
        let mut svg =
            String::from(r#"<svg class="diagram" viewBox="0 0 800 800" aria-hidden="true">"#);
        svg += r##"<path class="light" fill="#f8efd9" d="M0 0h800v800H0z"/>"##;
        // Dashes paint the dark squares, in far fewer bytes than 32 rectangles.
        svg += r##"<path class="dark" stroke="#8fb0dc" stroke-width="100" stroke-dasharray="100" d="M100 50h700M0 150h800M100 250h700M0 350h800M100 450h700M0 550h800M100 650h700M0 750h800"/>"##;
        let last_move = self.last_move.map_or(Squares::NONE, Move::squares);
        self.draw(
            &mut svg,
            last_move,
            r##"class="last" fill="#ffd84d" opacity=".55""##,
            "h100v100h-100z",
        );
        self.draw(&mut svg, self.highlights, r##"class="highlight" fill="#ffd84d" fill-opacity=".55" stroke="#8a5a00" stroke-width="5""##, "m4 4h92v92h-92z");
        self.draw_coordinates(&mut svg);
        self.draw(&mut svg, self.stars, r##"class="star" fill="#ffc72e" stroke="#8a5a00" stroke-width="4" stroke-linejoin="round""##, "m50 16 10 23 25 2-19 17 6 25-22-13-22 13 6-25-19-17 25-2z");
        self.draw_pieces(&mut svg);
        for (squares, colour, shape) in [
            (self.crosses, r##"class="cross" stroke="#14803c""##, CROSS),
            (self.barred, r##"class="barred" stroke="#c22f2f""##, BARRED),
        ] {
            self.draw(
                &mut svg,
                squares,
                r##"fill="none" stroke="#fff" stroke-width="17" stroke-linecap="round""##,
                shape,
            );
            self.draw(
                &mut svg,
                squares,
                &format!(r#"{colour} fill="none" stroke-width="10" stroke-linecap="round""#),
                shape,
            );
        }
        for &arrow in self.arrows.iter().filter(|arrow| arrow.from != arrow.to) {
            self.draw_arrow(&mut svg, arrow);
        }
        svg + "</svg>"
    }

    /// The top left corner of a square.
    fn corner(&self, square: Square) -> (u32, u32) {
        let (file, rank) = (u32::from(square.file()), u32::from(square.rank()));
        let (column, row) =
            if self.side == Color::White { (file, 7 - rank) } else { (7 - file, rank) };
        (column * SIZE, row * SIZE)
    }

    /// One path, with `shape` drawn from the corner of each square.
    fn draw(&self, svg: &mut String, squares: Squares, attributes: &str, shape: &str) {
        if squares.any() {
            let path: String = squares
                .iter()
                .map(|square| self.corner(square))
                .map(|(x, y)| format!("M{x} {y}{shape}"))
                .collect();
            let _ = write!(svg, r#"<path {attributes} d="{path}"/>"#);
        }
    }

    fn draw_coordinates(&self, svg: &mut String) {
        *svg += r##"<g class="coordinates" fill="#24364f" font-size="21" font-weight="700">"##;
        for line in 0..8 {
            let square = Square::at(line, line);
            let (x, y) = self.corner(square);
            let _ = write!(
                svg,
                r#"<text x="{}" y="794">{}</text><text x="4" y="{}">{}</text>"#,
                x + 83,
                square.file_letter(),
                y + 22,
                line + 1
            );
        }
        *svg += "</g>";
    }

    fn draw_pieces(&self, svg: &mut String) {
        for (square, piece) in
            Squares::ALL.iter().filter_map(|square| Some((square, self.position.piece_at(square)?)))
        {
            let (x, y) = self.corner(square);
            let (color, role) =
                (&piece.color.name()[..1], piece.role.letter().to_ascii_uppercase());
            let _ = write!(
                svg,
                r#"<use href="/static/pieces.svg#{color}{role}" x="{x}" y="{y}" width="100" height="100"/>"#
            );
        }
    }

    fn draw_arrow(&self, svg: &mut String, arrow: Move) {
        let [(x, y), (to_x, to_y)] = [arrow.from, arrow.to].map(|square| self.corner(square));
        let (across, down) = (f64::from(to_x) - f64::from(x), f64::from(to_y) - f64::from(y));
        let (shaft, degrees) = (across.hypot(down) - 76.0, down.atan2(across).to_degrees());
        let _ = write!(
            svg,
            r##"<path class="arrow" fill="#e8590c" stroke="#fff" stroke-width="3" opacity=".9" transform="translate({} {})rotate({degrees:.1})" d="M26-9h{shaft:.0}v-16l40 25-40 25v-16H26z"/>"##,
            x + SIZE / 2,
            y + SIZE / 2,
        );
    }
}

const CROSS: &str = "m34 34 32 32m0-32-32 32";
const BARRED: &str = "m29 50a21 21 0 1 0 42 0a21 21 0 1 0-42 0m7 14 28-28";
