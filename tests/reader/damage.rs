use hanoi_tables::{Error, Table, verify};

use crate::support::forge::{Forged, file_of, varint, with_header};
use crate::support::plain::{bicolour, classic, restricted};

#[track_caller]
fn assert_damaged(file: &[u8], expected: &str) {
    match Table::from_bytes(file) {
        Err(Error::Damaged(reason)) => assert!(reason.contains(expected), "{reason}"),
        other => panic!("expected {expected:?}, found {other:?}"),
    }
}

/// A zstd frame that holds its content raw, after a header of our choosing.
fn raw_frame(header: &[u8], content: &[u8]) -> Vec<u8> {
    let block = (content.len() << 3 | 1).to_le_bytes();
    [&[0x28, 0xb5, 0x2f, 0xfd], header, &block[..3], content].concat()
}

#[test]
fn every_flipped_bit_and_every_truncation_is_damage() {
    let file = Forged::solved(&bicolour(), 2).file();
    for bit in 0..file.len() * 8 {
        let mut flipped = file.clone();
        flipped[bit / 8] ^= 1 << (bit % 8);
        assert_damaged(&flipped, if bit < 64 { "not a table file" } else { "CRC-32" });
    }
    for length in 0..file.len() {
        assert_damaged(&file[..length], "");
    }
    assert_damaged(&[&file[..], &[0]].concat(), "CRC-32");
    assert_damaged(b"", "empty");
    assert_damaged(b"<!doctype html><title>Not found</title>", "not a table file");
    assert_damaged(&file[..10], "ends inside its header");
}

#[test]
fn a_newer_format_is_told_from_damage() {
    let error = Table::from_bytes(&with_header(5, 0, b"anything")).unwrap_err();
    assert!(matches!(&error, Error::NewerFormat(text) if text.contains("format 5")), "{error}");
    assert_damaged(&with_header(0, 0, b""), "no format version 0");
}

#[test]
fn the_frame_is_one_whole_frame_of_the_stated_length() {
    let payload = Forged::solved(&classic(), 2).payload();
    let (length, frame) = (payload.len() as u64, zstd::bulk::compress(&payload, 1).unwrap());
    assert_damaged(&with_header(1, length, &[&frame[..], &frame].concat()), "exactly one");
    assert_damaged(&with_header(1, length, &frame[..frame.len() - 1]), "does not decode");
    assert_damaged(&with_header(1, 0, b"\x50\x2a\x4d\x18\0\0\0\0"), "no ordinary");
    assert_damaged(&with_header(1, length + 1, &frame), "does not declare");
    assert_damaged(&with_header(1, length, &raw_frame(&[0, 0], &payload)), "does not declare");
    let short = raw_frame(&[0x20, length as u8 + 1], &payload);
    assert_damaged(&with_header(1, length + 1, &short), "holds fewer");
    let long = raw_frame(&[0x80, 0, length as u8 - 1, 0, 0, 0], &payload);
    assert_damaged(&with_header(1, length - 1, &long), "holds more");
    assert_damaged(&with_header(1, 1 << 30, &frame), "does not declare");
    assert_damaged(&with_header(1, (1 << 30) + 1, &frame), "past the limit");
}

#[test]
fn a_frames_own_checksum_is_checked() {
    let payload = Forged::solved(&classic(), 2).payload();
    let mut compressor = zstd::bulk::Compressor::new(1).unwrap();
    compressor.include_checksum(true).unwrap();
    let (length, mut frame) = (payload.len() as u64, compressor.compress(&payload).unwrap());
    assert!(Table::from_bytes(&with_header(1, length, &frame)).is_ok());
    *frame.last_mut().unwrap() ^= 1;
    assert_damaged(&with_header(1, length, &frame), "its own checksum");
}

#[test]
fn a_mangled_frame_under_a_good_crc_is_damage_and_no_panic() {
    // Its version has a sum of the payload, so no flipped bit may give another table.
    let forged = Forged::solved(&restricted(bicolour(), &["AB", "BC", "CA"]), 3);
    let (payload, digest) = (forged.payload(), forged.open().unwrap().digest().to_owned());
    let sum = crc32fast::hash(&payload).to_le_bytes();
    let open = |frame: &[u8]| {
        Table::from_bytes(&with_header(2, payload.len() as u64, &[&sum, frame].concat()))
    };
    let sound = zstd::bulk::compress(&payload, 19).unwrap();
    assert_eq!(open(&sound).unwrap().digest(), digest);
    for bit in 0..sound.len() * 8 {
        let mut frame = sound.clone();
        frame[bit / 8] ^= 1 << (bit % 8);
        match open(&frame) {
            Ok(table) => assert_eq!(table.digest(), digest, "bit {bit}"),
            Err(error) => assert!(matches!(error, Error::Damaged(_)), "bit {bit}: {error}"),
        }
    }
}

#[test]
fn the_window_is_at_most_eight_mebibytes() {
    let payload = Forged::solved(&classic(), 2).payload();
    let length = payload.len() as u8;
    let windowed = |window| {
        with_header(1, length.into(), &raw_frame(&[0x80, window, length, 0, 0, 0], &payload))
    };
    assert!(Table::from_bytes(&windowed(13 << 3)).is_ok());
    assert_damaged(&windowed((13 << 3) + 1), "window");

    let single_segment = |length: u32| {
        let header = [&[0xa0][..], &length.to_le_bytes()].concat();
        with_header(1, length.into(), &raw_frame(&header, &payload))
    };
    assert_damaged(&single_segment(1 << 23), "holds fewer");
    assert_damaged(&single_segment((1 << 23) + 1), "window");
}

#[test]
fn a_good_checksum_does_not_excuse_a_bad_structure() {
    type Change = fn(&mut Forged);
    let cases: [(Change, &str); 19] = [
        (|t| t.name = "../up".into(), "safe folder name"),
        (|t| t.name = "n".repeat(70_000), "too long"),
        (|t| t.colours.clear(), "1 to 3 colours"),
        (|t| t.colours[1] = "tan".into(), "different first letters"),
        (|t| t.colours[1] = "Amber".into(), "letters, a to z"),
        (|t| t.placements.swap(0, 1), "placements are not"),
        (|t| t.placements.truncate(11), "placements are not"),
        (|t| t.start.clear(), "the start needs"),
        (|t| t.start[0] = 12, "placement 12, of 12"),
        (|t| t.goal[0].clear(), "allows no placement"),
        (|t| t.goal[0] = vec![0; 13], "more choices"),
        (|t| t.layers.clear(), "1 to 48 layers, found 0"),
        (|t| t.layers = vec![vec![(0, 0); 12]; 49], "1 to 48 layers, found 49"),
        (|t| t.layers[0].clear(), "size 1 has 0 edges"),
        (|t| t.layers[1].push((0, 0)), "size 2 has 13 edges"),
        (|t| t.layers[1].extend([(0, 0); 12]), "one root, found 2"),
        (|t| t.layers[0][5].1 = 1, "size 1 has an edge to node 1, in a layer of 1"),
        (|t| t.layers[1][0].1 = 1 << 32, "unreadable"),
        (|t| t.layers[1][0].0 = u64::MAX, "not below 2^53"),
    ];
    let sound = Forged::solved(&bicolour(), 2);
    for (change, expected) in cases {
        let mut forged = sound.clone();
        change(&mut forged);
        assert_damaged(&forged.file(), expected);
    }
    let payload = sound.payload();
    assert_damaged(&file_of(&[&payload[..], &[0]].concat()), "1 bytes follow");
    assert_damaged(&file_of(&payload[..3]), "ends too soon");
    for length in 0..payload.len() {
        assert_damaged(&file_of(&payload[..length]), "");
    }
}

#[test]
fn a_table_just_inside_every_limit_opens() {
    let mut forged = Forged::solved(&classic(), 1);
    forged.goal = vec![vec![0, 1, 2]];
    forged.layers = vec![vec![(0, 0); 3]; 48];
    forged.layers[0][2].0 = (1 << 52) - 1;
    forged.layers[47][2].0 = 1 << 52;
    let table = forged.open().unwrap();
    assert_eq!(table.distance(&table.start()), Ok((1 << 53) - 1));
    forged.layers[9][1].0 = 1;
    assert_damaged(&forged.file(), "size 48 has a path of weight 9007199254740992");
}

#[test]
fn a_count_is_checked_before_memory_is_set_aside_for_it() {
    let head = Forged::solved(&classic(), 1).head();
    assert_damaged(&file_of(&varint(1 << 40)), "too long");
    assert_damaged(&file_of(&[head.clone(), varint(u64::MAX)].concat()), "1 to 48 layers");
    for edges in [4, 1 << 27, u64::MAX] {
        let payload = [head.clone(), varint(1), varint(edges), vec![0; 7]].concat();
        assert_damaged(&file_of(&payload), "there is room for 3");
    }
}

#[test]
fn a_mangled_payload_is_refused_or_safe_to_use_and_never_proved() {
    let sound = Forged::solved(&bicolour(), 2).payload();
    let layers = Forged::solved(&bicolour(), 2).head().len()..sound.len();
    let (mut random, mut opened) = (fastrand::Rng::with_seed(1), 0);
    for _ in 0..2000 {
        let mut payload = sound.clone();
        for _ in 0..random.usize(1..4) {
            let most = if random.bool() { 4 } else { 255 };
            payload[random.usize(layers.clone())] = random.u8(..=most);
        }
        let Ok(table) = Table::from_bytes(&file_of(&payload)) else { continue };
        opened += 1;
        let distance = table.distance(&table.start()).unwrap();
        assert!(table.solution(&table.start()).take(999).count() as u64 <= distance + 1);
        assert_eq!(verify(&table).is_ok(), payload == sound);
    }
    assert!(opened > 200, "only {opened} opened");
}
