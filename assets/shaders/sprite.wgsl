// Everything transparent: smoke, fire, clouds, tracers, halos and shadows. One premultiplied blend serves
// them all, so they sort together: a sprite with no opacity simply adds its light.

struct Sprite {
    // w: the sprite's cell of the atlas.
    @location(0) centre: vec4f,
    // xyz: half of the sprite's width. w: how hot it burns.
    @location(1) across: vec4f,
    // Half of the sprite's height.
    @location(2) along: vec4f,
    // rgb: the colour that sun and sky light. a: opacity.
    @location(3) body: vec4f,
    // Emitted light, already encoded.
    @location(4) shine: vec4f,
}

struct Soft {
    @builtin(position) clip: vec4f,
    @location(0) uv: vec2f,
    // w: heat.
    @location(1) @interpolate(flat) to_sun: vec4f,
    // a: opacity.
    @location(2) @interpolate(flat) shaded: vec4f,
    @location(3) @interpolate(flat) sunlit: vec3f,
    @location(4) @interpolate(flat) shine: vec3f,
}

// The step from a sprite's centre along one of its half axes that comes nearest to the eye.
fn towards_eye(centre: vec3f, axis: vec3f) -> vec3f {
    return axis * clamp(-dot(centre, axis) / dot(axis, axis), -1.0, 1.0);
}

@vertex
fn vertex(@builtin(vertex_index) index: u32, sprite: Sprite) -> Soft {
    let corner = quad_corner(index);
    let centre = sprite.centre.xyz;
    let at = centre + sprite.across.xyz * corner.x + sprite.along.xyz * corner.y;
    // A piece of a trail can pass close by the eye while its centre is far off.
    let nearest = centre + towards_eye(centre, sprite.across.xyz) + towards_eye(centre, sprite.along.xyz);
    let axes = mat3x3f(normalize(sprite.across.xyz), normalize(sprite.along.xyz), normalize(-centre));
    let air = haze(centre);
    let from_strike = centre.xz - frame.flash.xz;
    let lightning = 1.0 + frame.flash.w * (0.4 + 4e6 / (6e5 + dot(from_strike, from_strike)));
    let shaded = sprite.body.rgb * (frame.ambient.rgb + frame.horizon.rgb * 0.25) * lightning;
    let sunlit = shaded + sprite.body.rgb * frame.sun.rgb * 0.7;
    return Soft(
        close_up(frame.clip_from_world * vec4f(at, 1.0), length(nearest) < CLOSE_M),
        atlas_uv(u32(sprite.centre.w), corner),
        vec4f(frame.to_sun.xyz * axes, sprite.across.w),
        vec4f(encode(mix(shaded, air.rgb, air.a)), sprite.body.a * (1.0 - air.a * air.a)),
        encode(mix(sunlit, air.rgb, air.a)),
        sprite.shine.rgb * (1.0 - air.a),
    );
}

@fragment
fn fragment(in: Soft) -> @location(0) vec4f {
    let texel = textureSample(atlas, clamped, in.uv);
    let across = texel.rg * 2.0 - 1.0;
    let lit = saturate(dot(across, in.to_sun.xy) * 0.75 + in.to_sun.z * 0.2 + 0.25 + texel.b * 0.4);
    let smoke = mix(in.shaded.rgb, in.sunlit, lit);
    // The thickest part burns longest, and cools from white through yellow and orange to red.
    let heat = in.to_sun.w * (0.15 + texel.b);
    let fire = clamp(heat * vec3f(2.6, 1.5, 1.1) - vec3f(0.2, 0.36, 0.62), vec3f(0.0), vec3f(2.0, 1.5, 1.2));
    let cover = texel.a * in.shaded.a;
    return vec4f((smoke * saturate(1.0 - heat * 1.5) + fire) * cover + in.shine * texel.a, cover);
}
