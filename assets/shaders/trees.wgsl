// Trees and boulders: billboards that stand upright, face the eye, and shrink away with distance.
// They shrink away near the eye too, where solid models take their place.

struct Tree {
    // The north-west corner of the tree's tile.
    @location(0) place: vec4f,
    // xyz: the tree's base, from that corner and from sea level. w: half its width.
    @location(2) foot: vec4f,
    // rgb: the square root of its colour. a: the share of sunlight that reaches it.
    @location(3) paint: vec4f,
    // x: its cell of the atlas. y: its height, in sixteenths of its width.
    @location(4) form: vec4u,
}

struct Cutout {
    @builtin(position) clip: vec4f,
    @location(0) uv: vec2f,
    @location(1) @interpolate(flat) to_sun: vec3f,
    @location(2) @interpolate(flat) shaded: vec3f,
    @location(3) @interpolate(flat) sunlit: vec3f,
    @location(4) @interpolate(flat) air: vec3f,
}

@vertex
fn vertex(@builtin(vertex_index) index: u32, tree: Tree) -> Cutout {
    let foot = tree.foot.xyz + vec3f(tree.place.x, -frame.eye.y, tree.place.y);
    // Each tree has its own draw distance, so a forest thins out and has no edge.
    let limit = 0.6 + 0.4 * fract(tree.foot.w * 61.0);
    let range = length(foot);
    let half_width = tree.foot.w * smoothstep(0.0, 0.15, limit - range * frame.air.w) * smoothstep(0.8, 0.9, range * frame.ground.y);
    let tallness = f32(tree.form.y) / 16.0;
    let centre = foot + vec3f(0.0, half_width * tallness * 0.85, 0.0);

    let back = normalize(-centre);
    let right = normalize(vec3f(back.z, 0.0, -back.x) + vec3f(1e-5, 0.0, 0.0));
    let up = cross(back, right);
    let corner = quad_corner(index);
    let at = centre + (right * corner.x + up * corner.y * mix(1.0, tallness, up.y) + back * 0.5) * half_width;

    let air = haze(centre);
    let colour = tree.paint.rgb * tree.paint.rgb * (1.0 - air.a) * passing_light(foot);
    return Cutout(
        frame.clip_from_world * vec4f(at, 1.0),
        atlas_uv(tree.form.x, corner),
        frame.to_sun.xyz * mat3x3f(right, up, back),
        colour * frame.ambient.rgb,
        colour * frame.sun.rgb * tree.paint.a,
        air.rgb * air.a,
    );
}

@fragment
fn fragment(in: Cutout) -> @location(0) vec4f {
    let texel = textureSample(atlas, clamped, in.uv);
    if texel.a < 0.4 {
        discard;
    }
    let across = texel.rg * 2.0 - 1.0;
    let facing = dot(vec3f(across, 1.0 - dot(across, across) * 0.8), in.to_sun);
    let light = (in.shaded + in.sunlit * saturate(facing * 0.75 + 0.3)) * texel.b + in.air;
    return vec4f(encode(light), 1.0);
}
