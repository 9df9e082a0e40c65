//! Our zstd decoder against libzstd.

use fastrand::Rng;
use hanoi_tables::internal::table::frame::unpack;
use zstd::zstd_safe::CParameter;

/// Noise over alphabets of any size, and copies of any length from near and far.
fn mixture(random: &mut Rng, length: usize) -> Vec<u8> {
    let up_to = |random: &mut Rng, bits: u32| {
        let most = 1 << random.u32(..=bits);
        random.usize(1..=most)
    };
    let (alphabet, noise_bits, copy_bits) = (up_to(random, 8), random.u32(..18), random.u32(..18));
    let mut offsets = [1, 2, 3];
    let mut bytes = Vec::new();
    while bytes.len() < length {
        for _ in 0..up_to(random, noise_bits) - usize::from(!bytes.is_empty()) {
            bytes.push(random.usize(..alphabet).min(random.usize(..alphabet)) as u8);
        }
        let offset = &mut offsets[random.usize(..3)];
        if random.bool() {
            *offset = up_to(random, 19).min(bytes.len());
        }
        for _ in 0..up_to(random, copy_bits) + 2 {
            bytes.push(bytes[bytes.len().saturating_sub(*offset)]);
        }
    }
    bytes.truncate(length);
    bytes
}

fn pack(content: &[u8], level: i32, window_log: u32) -> Vec<u8> {
    let mut compressor = zstd::bulk::Compressor::new(level).unwrap();
    compressor.window_log(window_log).unwrap();
    compressor.set_parameter(CParameter::MinMatch(3)).unwrap();
    compressor.compress(content).unwrap()
}

#[test]
fn whatever_libzstd_packs_is_unpacked() {
    let mut random = Rng::with_seed(1);
    for case in 0..300 {
        let length = random.usize(..1 << (1 + case % 19));
        let content = mixture(&mut random, length);
        let frame = pack(&content, random.i32(-3..=19), random.u32(10..=20));
        assert!(unpack(&frame, length) == Ok(content), "case {case}");
    }
}

#[test]
fn a_mangled_frame_is_refused_or_read_as_libzstd_reads_it() {
    let (mut random, mut changed) = (Rng::with_seed(2), 0);
    for case in 0..100 {
        let length = random.usize(100..3000);
        let content = mixture(&mut random, length);
        let sound = pack(&content, random.i32(1..=19), 10 + case % 3);
        for _ in 0..300 {
            let mut frame = sound.clone();
            frame[random.usize(5..sound.len())] ^= 1 << random.u32(..8);
            let Ok(ours) = unpack(&frame, length) else { continue };
            assert!(ours == zstd::decode_all(&frame[..]).unwrap(), "{frame:02x?}");
            changed += usize::from(ours != content);
        }
    }
    assert!(changed > 3000, "only {changed} were read as other bytes");
}
