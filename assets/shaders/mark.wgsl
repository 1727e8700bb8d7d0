// The HUD's shapes, sharp at any size. Each is a box with rounded corners, filled or outlined, and
// has a dark edge so that it reads over snow as well as at night.

struct Mark {
    // xy: the centre, in pixels. zw: the direction of its own x axis.
    @location(0) place: vec4f,
    // xy: half of the shape's size. z: the corners' radius. w: half of the outline's width, or 0 if filled.
    @location(1) shape: vec4f,
    @location(2) colour: vec4f,
    // xy: the screen's size. z: the dark edge's width. w: one of the profiles below, or 0 for a plain box.
    @location(3) style: vec4f,
}

// Narrows to a point at +x.
const POINTED = 1.0;
// Leans to the right, by SLANT.
const SLANTED = 2.0;
// Leans, and fades away towards +x.
const STREAK = 3.0;
// Run over rise. It must equal SLANT in the game's `shape.rs`.
const SLANT = 0.18;

struct Fragment {
    @builtin(position) clip: vec4f,
    @location(0) at: vec2f,
    @location(1) @interpolate(flat) shape: vec4f,
    @location(2) @interpolate(flat) colour: vec4f,
    @location(3) @interpolate(flat) style: vec2f,
}

@vertex
fn vertex(@builtin(vertex_index) index: u32, mark: Mark) -> Fragment {
    let corner = vec2f(f32(index & 1u), f32(index >> 1u)) * 2.0 - 1.0;
    let at = corner * (mark.shape.xy + mark.shape.w + mark.style.z + 1.0);
    let along = at.x - select(0.0, SLANT * at.y, mark.style.w >= SLANTED);
    let pixel = mark.place.xy + mark.place.zw * along + vec2f(-mark.place.w, mark.place.z) * at.y;
    let clip = (pixel / mark.style.xy * 2.0 - 1.0) * vec2f(1.0, -1.0);
    return Fragment(vec4f(clip, 0.0, 1.0), at, mark.shape, mark.colour, mark.style.zw);
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4f {
    let half = in.shape.xy;
    let beyond = abs(in.at) - half + in.shape.z;
    let box = length(max(beyond, vec2f(0.0))) + min(max(beyond.x, beyond.y), 0.0) - in.shape.z;
    let taper = dot(vec2f(in.at.x - half.x, abs(in.at.y)), normalize(vec2f(half.y, 2.0 * half.x)));
    let filled = select(box, max(box, taper), in.style.y == POINTED);
    let outside = select(filled, abs(filled) - in.shape.w, in.shape.w > 0.0);
    let ink = saturate(0.5 - outside);
    let edge = saturate(1.0 - outside / (in.style.x + 0.001)) * 0.6 * min(in.style.x, 1.0);
    let left = select(1.0, 0.5 - 0.5 * in.at.x / half.x, in.style.y == STREAK);
    return vec4f(in.colour.rgb * ink, max(ink, edge)) * in.colour.a * left * left;
}
