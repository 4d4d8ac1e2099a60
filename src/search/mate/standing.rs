//! One defence refutes most quiet tries at a mate in two, and which ones can be worked out without
//! playing them.
//!
//! Let the attacker pass, and play the defence. A quiet move, slipped in before it, can bring about
//! a mate only by hindering the defence, by forming a battery, by taking its own piece towards a
//! mating square, or by repairing another piece's check. Each way marks the moves that could do it.
//! Every doubt marks more, so nothing is missed.

use chess::Piece::{self, Bishop, King, Knight, Pawn, Queen, Rook};
use chess::Square;

use super::evasion::{flights, is_mate, parry};
use super::moves::{Reach, answers_to};
use super::net::Net;
use super::node::Node;
use super::squares::{
    self as sq, ALL, ATTACKER, DEFENDER, END_RANKS, Set, bit, each, for_officers, when,
};
use super::step::Step;

/// The attacker's moves, other than those that `Checks` marks, that a defence may fail to refute.
pub struct Doubts {
    /// Pieces all of whose moves are in doubt.
    movers: Set,
    /// Targets in doubt for every piece.
    squares: Set,
    /// Targets in doubt for each kind of piece.
    targets: [Set; 6],
}

impl Doubts {
    /// For `node`, where the attacker is to move and not in check. None if `defence` settles
    /// nothing.
    pub fn left_by(defence: Step, node: &Node) -> Option<Self> {
        let next = node.after_borrowed(DEFENDER, defence)?;
        if next.rights != 0 && may_move_two_pieces(&next) {
            return None;
        }
        let scene = Scene::new(&next);
        let mut doubts = Self::hindering(defence, node, &scene);
        doubts.add_batteries(&scene)?;
        doubts.add_repairs(&scene)?;
        doubts.add_approaches(&scene);
        Some(doubts)
    }

    #[inline(always)]
    pub fn targets(&self, reach: &Reach) -> Set {
        self.squares
            | self.targets[reach.piece as usize]
            | when(self.movers & bit(reach.from) != 0, ALL)
    }

    /// Captures, moves that take aim at the king, and those that stop the defence, dodge it or
    /// answer its check.
    fn hindering(defence: Step, node: &Node, scene: &Scene) -> Self {
        let (from, to) = (defence.from(), defence.to());
        let mut doubts = Self {
            movers: bit(to),
            squares: node.side(DEFENDER) | sq::between(from, to) | bit(to),
            targets: scene.checking,
        };
        if scene.answers != ALL {
            let king = node.king(ATTACKER);
            doubts.movers |= bit(king);
            each(scene.node.checkers(ATTACKER))
                .for_each(|checker| doubts.squares |= sq::between(checker, king));
        }
        if defence.piece() == Pawn {
            // A pawn that arrives beside it could take en passant.
            doubts.targets[Pawn as usize] |= sq::beside(bit(to));
        }
        doubts
    }

    /// Moves that leave one piece between a line piece and the king. None if there is such a
    /// battery already.
    fn add_batteries(&mut self, scene: &Scene) -> Option<()> {
        for sniper in each(scene.node.snipers(DEFENDER)) {
            let blockers = sq::between(sniper, scene.king) & scene.node.occupied();
            if blockers & scene.walls == 0 {
                if !sq::several(blockers) {
                    return None;
                }
                self.movers |= blockers;
            }
        }
        Some(())
    }

    /// Moves that could turn another piece's check into mate. None if a check mates as it is.
    fn add_repairs(&mut self, scene: &Scene) -> Option<()> {
        let (node, own) = (scene.node, scene.node.side(ATTACKER));
        for_officers!(piece, {
            for from in each(node.pieces(ATTACKER, piece)) {
                let reach = sq::attacks(ATTACKER, piece, from, scene.walls | bit(scene.king));
                for to in each(reach & scene.checking[piece as usize] & scene.answers) {
                    self.add_repairs_of(Step::new(piece, from, to), scene)?;
                }
            }
        });
        let wanted = scene.answers & (scene.checking[Pawn as usize] | END_RANKS);
        let targets = |pawns| {
            wanted
                & (sq::pawn_pushes(ATTACKER, pawns, scene.walls | bit(scene.king))
                    | sq::pawn_attacks(ATTACKER, pawns) & scene.walls)
        };
        if targets(node.pawns & own) != 0 {
            for from in each(node.pawns & own) {
                for step in (Reach { piece: Pawn, from, targets: targets(bit(from)) }).steps(ALL) {
                    if scene.checking[step.placed() as usize] & bit(step.to()) != 0 {
                        self.add_repairs_of(step, scene)?;
                    }
                }
            }
        }
        Some(())
    }

    fn add_repairs_of(&mut self, check: Step, scene: &Scene) -> Option<()> {
        let (from, to) = (check.from(), check.to());
        let path = sq::between(from, to) | bit(to) | sq::between(to, scene.king);
        let in_the_way = path & scene.node.side(ATTACKER) & !bit(from);
        if sq::several(in_the_way) || in_the_way & self.movers != 0 {
            return Some(());
        }
        let checked = scene.node.without(in_the_way).after(ATTACKER, check);
        if let Some((parrier, square)) = parry(&checked, checked.checkers(DEFENDER)) {
            self.add_spoilers(parrier, square, &checked, scene);
        } else if let flights @ 1.. = flights(&checked) {
            self.add_guards(flights, &checked, scene);
        } else if in_the_way != 0 {
            self.movers |= in_the_way;
        } else {
            return None;
        }
        Some(())
    }

    /// Moves that could cut off or pin the piece that parries a check on `square`.
    #[inline(always)]
    fn add_spoilers(&mut self, parrier: Square, square: Square, checked: &Node, scene: &Scene) {
        self.squares |= sq::between(parrier, square) | bit(square);
        let line = when(
            sq::between(parrier, scene.king) & checked.side(DEFENDER) == 0,
            sq::line(parrier, scene.king),
        );
        self.targets[Queen as usize] |= line;
        self.targets[Rook as usize] |= line & sq::straight_rays(scene.king);
        self.targets[Bishop as usize] |= line & sq::diagonal_rays(scene.king);
        self.movers |= when(line & checked.snipers(DEFENDER) != 0, line);
    }

    /// Moves that could guard all of `flights`, from where they land or by opening a line.
    #[inline(always)]
    fn add_guards(&mut self, flights: Set, checked: &Node, scene: &Scene) {
        let mut guarding = [ALL; 6];
        for flight in each(flights) {
            let posts = posts_attacking(flight, scene.walls);
            (0..6).for_each(|piece| guarding[piece] &= posts[piece]);
            let masked =
                posts[Bishop as usize] & checked.diagonal | posts[Rook as usize] & checked.straight;
            each(masked & checked.side(ATTACKER))
                .for_each(|slider| self.movers |= sq::between(slider, flight));
        }
        (0..6).for_each(|piece| self.targets[piece] |= guarding[piece]);
    }

    /// Moves from which the same piece could go on to mate.
    fn add_approaches(&mut self, scene: &Scene) {
        let node = scene.node;
        let before_check = sq::ahead(DEFENDER, scene.checking[Pawn as usize]);
        self.targets[Pawn as usize] |=
            before_check | sq::beside(before_check) | sq::rank(ATTACKER, 7);

        let net = Net::around_king(node);
        let wanted = scene.answers & !node.side(ATTACKER);
        for_officers!(piece, {
            for from in each(node.pieces(ATTACKER, piece) & !self.movers) {
                let occupied = net.occupied ^ bit(from);
                let mut posts = wanted & sq::attacks(ATTACKER, piece, scene.king, occupied);
                let mut open =
                    each(net.open_without(from, sq::attacks(ATTACKER, piece, from, occupied)));
                while posts != 0
                    && let Some(flight) = open.next()
                {
                    posts &= sq::attacks(ATTACKER, piece, flight, occupied);
                }
                for post in each(posts) {
                    if is_mate(&node.after(ATTACKER, Step::new(piece, from, post))) {
                        self.targets[piece as usize] |=
                            sq::attacks(ATTACKER, piece, post, occupied);
                    }
                }
            }
        });
    }
}

/// The position after a pass and the defence.
struct Scene<'a> {
    node: &'a Node,
    /// The defender's king.
    king: Square,
    /// The defender's other pieces: the only blockers that a quiet move cannot shift.
    walls: Set,
    /// Where each kind of piece would attack the king, but for the attacker's own pieces.
    checking: [Set; 6],
    /// Where the attacker must move, if the defence gave check.
    answers: Set,
}

impl<'a> Scene<'a> {
    #[inline(always)]
    fn new(node: &'a Node) -> Self {
        let king = node.king(DEFENDER);
        let walls = node.side(DEFENDER) ^ bit(king);
        let answers = answers_to(node.checkers(ATTACKER), node.king(ATTACKER));
        Self { node, king, walls, checking: posts_attacking(king, walls), answers }
    }
}

/// For each kind of the attacker's pieces, the squares from which it attacks `square`.
#[inline(always)]
fn posts_attacking(square: Square, occupied: Set) -> [Set; 6] {
    let posts = |piece: Piece| sq::attacks(DEFENDER, piece, square, occupied);
    [posts(Pawn), posts(Knight), posts(Bishop), posts(Rook), posts(Queen), posts(King)]
}

/// Whether the mating move could be an en passant capture or castling.
fn may_move_two_pieces(node: &Node) -> bool {
    let in_the_way = |rook| sq::between(rook, node.king(ATTACKER)) & node.occupied();
    node.en_passant() != 0
        || each(node.castling_rooks(ATTACKER)).any(|rook| !sq::several(in_the_way(rook)))
}
