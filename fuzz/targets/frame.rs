//! Whatever frame our decoder accepts, libzstd reads alike, both whole and as a stream.

#![no_main]

use hanoi_tables::internal::table::frame;

const HAS_CHECKSUM: u8 = 0x04;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(Some(length @ ..=0xff_ffff)) = zstd::zstd_safe::get_frame_content_size(bytes) else {
        return;
    };
    let Ok(ours) = frame::unpack(bytes, length as usize) else { return };
    // Only libzstd checks a frame's own checksum.
    if bytes[4] & HAS_CHECKSUM == 0 {
        assert!(ours == zstd::bulk::decompress(bytes, length as usize).unwrap());
        assert!(ours == zstd::decode_all(bytes).unwrap());
    }
});
