use ratsu::accounts::UserId;
use ratsu::play::shelf::{self, Totals};
use ratsu::play::{GameId, Seat, Table, stored};
use ratsu::rules::Color;
use ratsu::store::Store;

use crate::{START, chess};

#[test]
fn percentages_add_up_to_a_hundred() {
    let shares = |white, black, draws| Totals { white, black, draws }.percentages();
    assert_eq!(shares(0, 0, 0), [0, 0, 0]);
    assert_eq!(shares(1, 1, 1), [34, 33, 33]);
    assert_eq!(shares(1, 2, 0), [33, 67, 0]);
}

#[test]
fn a_missed_mate_is_kept_once_for_the_player_who_missed_it() {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::open(folder.path()).unwrap();
    let users = [UserId::random(), UserId::random()];
    let mut game = chess(START, "e4 e5 Bc4 Nc6 Qf3 d6 a3");
    game.resign(Color::Black).unwrap();
    let mut table = Table::new(GameId::random(), game, users.map(Seat::User), 0, 0);
    table.think();
    let save =
        |table: Table| store.write_blocking(move |batch| stored::save(batch, &table)).unwrap();
    assert!(save(table.clone()));
    assert!(!save(table.clone()), "that version is stored already");

    let missed = |user| {
        shelf::missed_mates(&store, user)
            .unwrap()
            .into_iter()
            .map(|mate| mate.id)
            .collect::<Vec<_>>()
    };
    assert_eq!(users.map(missed), [vec![format!("game/{}/6", table.id)], vec![]]);
    assert_eq!(stored::load(&store, table.id).unwrap(), Some(table));
}
