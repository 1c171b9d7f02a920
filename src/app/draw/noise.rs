//! Variety without a random generator, so that a picture is a function of its inputs.

/// A well-mixed fraction from 0 to 1, the same for the same input. Scenery needs no better.
pub fn noise(a: u32, b: u32) -> f32 {
    let mixed =
        (a.wrapping_mul(0x9E37_79B1) ^ b.wrapping_mul(0x85EB_CA6B)).wrapping_add(0x27D4_EB2F);
    let mixed = (mixed ^ mixed >> 15).wrapping_mul(0x2C1B_3C6D);
    let mixed = (mixed ^ mixed >> 13).wrapping_mul(0x297A_2D39);
    (mixed >> 16) as f32 / 65_536.0
}
