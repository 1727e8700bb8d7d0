// Land and water. A tile's texture (`picture`) holds its colour, with sun and shadow baked in.
// Towards its far limit a tile morphs into its parent, in shape and in colour, so nothing pops.

@group(1) @binding(0) var picture: texture_2d<f32>;
@group(1) @binding(1) var parent_picture: texture_2d<f32>;

const CELLS: u32 = 16u;
// A tile's texture has 65 texels a side, and the outer ones lie on the tile's edges.
const TEXELS: f32 = 65.0;
// A texel holds the square root of light, as a share of this.
const BRIGHTEST: f32 = 1.5;

// Whether any of the tile has begun to morph into its parent.
override TURNING: bool = true;
// Whether land and water have a second, finer grain.
override FINE_GRAIN: bool = false;

struct Tile {
    // xy: the north-west corner. z: the side. w: the distance at which the morph is complete.
    @location(0) place: vec4f,
    // xy: which quarter of its parent it is. z: the distance at which the morph starts.
    // w: the factor on its baked light, while the weather changes.
    @location(1) quarter: vec4f,
}

struct Ground {
    @builtin(position) clip: vec4f,
    @location(0) uv: vec4f,
    // w: the progress of the morph, from 0 to 1.
    @location(1) at: vec4f,
    @location(2) haze: vec4f,
    // x: rise over run. y: positive if it faces east or west. z: the factor on its light.
    @location(3) lie: vec3f,
}

fn parent_share(tile: Tile, at: vec2f) -> f32 {
    return saturate((length(at) - tile.quarter.z) / (tile.place.w - tile.quarter.z));
}

fn ground(tile: Tile, within: vec2f, height: f32, slope: vec2f) -> Ground {
    let flat = tile.place.xy + within * tile.place.z;
    let at = vec3f(flat.x, height - frame.eye.y, flat.y);
    let uv = (vec4f(within, (tile.quarter.xy + within) * 0.5) * (TEXELS - 1.0) + 0.5) / TEXELS;
    let clip = frame.clip_from_world * vec4f(at, 1.0);
    return Ground(clip, uv, vec4f(at, parent_share(tile, flat)), haze(at), vec3f(slope, tile.quarter.w * passing_light(at)));
}

@vertex
fn land_vertex(@builtin(vertex_index) index: u32, tile: Tile, @location(2) post: vec4f) -> Ground {
    let within = vec2f(f32(index % (CELLS + 1u)), f32(index / (CELLS + 1u))) / f32(CELLS);
    let share = parent_share(tile, tile.place.xy + within * tile.place.z);
    return ground(tile, within, mix(post.x, post.y, share), post.zw);
}

// A tile's water is a coarser grid than its land, and overlaps its neighbours by a hair.
@vertex
fn water_vertex(@builtin(vertex_index) index: u32, tile: Tile) -> Ground {
    let cell = index / 6u;
    let corner = (0x123210u >> (4u * (index % 6u))) & 3u;
    let post = vec2u((cell & 3u) + (corner >> 1u), (cell >> 2u) + (corner & 1u));
    return ground(tile, vec2f(post) * 0.2505 - 0.001, 0.0, vec2f(0.0));
}

// rgb: light. a: 0.5 at the water's edge, more over deeper water, and less on higher land.
// The lookup is moved by `nudge` texels.
fn painted(in: Ground, nudge: vec2f) -> vec4f {
    var texel = textureSampleLevel(picture, clamped, in.uv.xy + nudge / TEXELS, 0.0);
    if TURNING {
        texel = mix(texel, textureSampleLevel(parent_picture, clamped, in.uv.zw, 0.0), in.at.w);
    }
    // The texture does not say how much of its light is the sun's, so a typical share is taken.
    let sun_share = frame.sun.g * frame.to_sun.y / (frame.sun.g * frame.to_sun.y + frame.ambient.g);
    let shadow = (1.0 - unshadowed(in.at.xyz)) * sun_share * 0.85;
    return vec4f(texel.rgb * texel.rgb * (BRIGHTEST * in.lie.z * (1.0 - shadow)), texel.a);
}

// The share of the sky that water mirrors, for a ray that falls at this sine.
fn mirrored(fall: f32) -> f32 {
    let grazing = saturate(1.0 - fall);
    let grazing2 = grazing * grazing;
    return 0.03 + 0.62 * grazing2 * grazing2 * grazing2;
}

@fragment
fn land(in: Ground) -> @location(0) vec4f {
    // Grain projected from above would smear down a cliff. There, strata come from the side.
    let place = in.at.xyz + frame.eye.xyz;
    let steep = in.lie.x - 0.8;
    let along_cliff = select(place.x, place.z, in.lie.y > 0.0);
    let uv = select(place.xz / 128.0, vec2f(along_cliff / 256.0, place.y / -128.0), steep > 0.0);
    var texel = textureSample(grain, repeating, uv) - 0.5;
    if FINE_GRAIN {
        texel += (textureSample(grain, repeating, uv * 4.0 + 0.3) - 0.5) * vec4f(0.8, 0.6, 0.4, 0.0);
    }
    // Nudging the lookup by the grain makes the edges between colours ragged, and not blurred.
    let paint = painted(in, texel.rg * 3.0);
    let wet = smoothstep(0.5, 0.6, paint.a);
    let strata = (texel.b + texel.a * vec3f(0.0, 0.45, 0.7)) * 2.0 * saturate(steep * 4.0 + 0.25);
    let rough = 1.0 + select(vec3f((texel.r + texel.g) * frame.air.z), strata, steep > 0.0) * (1.0 - wet);
    // A coarse tile's shore is not where its texture has it, so land must pass for water too.
    let sheen = mirrored(-in.at.y * inverseSqrt(dot(in.at.xyz, in.at.xyz)) + 0.05) * wet;
    let light = mix(paint.rgb * rough, in.haze.rgb, 1.0 - (1.0 - sheen) * (1.0 - in.haze.a));
    return vec4f(encode(light), 1.0);
}

@fragment
fn water(in: Ground) -> @location(0) vec4f {
    let paint = painted(in, vec2f(0.0));
    let seconds = frame.eye.w;
    let place = in.at.xz + frame.eye.xz;
    // From high up, an even swell would look like corrugated iron.
    let swell = (textureSample(waves, repeating, place / 1024.0 + seconds / 128.0) - 0.5) * (0.3 + 0.7 / (1.0 + in.at.y * in.at.y * 3e-5));
    var chop = textureSample(waves, repeating, place.yx / 128.0 + swell.ba * 0.1 - seconds / 64.0);
    if FINE_GRAIN {
        chop += (textureSample(waves, repeating, place / 32.0 + seconds / 32.0) - 0.5) * vec4f(0.5, 0.0, 0.9, 0.9);
    }
    let roughness = frame.ground.x;
    let slope = (swell.ba * 0.16 + swell.g * 0.2 + (chop.ba - 0.5) * 0.3) * (1.0 + roughness);

    let ray = normalize(in.at.xyz);
    let normal = normalize(vec3f(slope.x, 1.0, slope.y));
    let bounced = reflect(ray, normal);
    let wet = smoothstep(0.5, 0.6, paint.a);
    let sky = mix(in.haze.rgb, frame.zenith.rgb, saturate(bounced.y * 1.6));
    let body = paint.rgb * (1.0 + (dot(slope, frame.to_sun.xz) * 2.0 + swell.g * (0.35 + roughness)) * wet);
    var light = mix(body, sky, mirrored(0.05 - dot(ray, normal)) * wet);

    // Lines of surf run up the shallows, and in a wind the crests of the swell break.
    let depth = paint.a - 0.5;
    let surf = abs(fract(depth * 22.0 + seconds * 0.25 + swell.b * 2.0) - 0.5) * 2.0;
    let breaking = max(surf * 0.55 + chop.r * 0.9 - depth * 11.0 - 0.3, swell.g * 1.4 + (chop.r + chop.b) * 1.3 - 2.0 + roughness * 0.45);
    let foam = smoothstep(0.0, 0.5, breaking) * step(-0.02, depth);
    light = mix(light, (frame.sun.rgb * frame.to_sun.y + frame.ambient.rgb) * 0.9 * in.lie.z, foam * 0.8);

    let miss = 1.0 - dot(bounced, frame.to_sun.xyz);
    let glitter = (0.000008 / (0.000004 + miss * miss) + 0.003 / (0.02 + miss)) * wet * (1.0 - in.haze.a);
    light = mix(light + frame.sun.rgb * glitter * (0.6 * min(frame.to_sun.w * 3.0, 1.0)), in.haze.rgb, in.haze.a);
    return vec4f(encode(light), 1.0);
}

// The wireframe is computed from the position in the tile, so the driver needs no line mode.
@fragment
fn wireframe(in: Ground) -> @location(0) vec4f {
    let post = (in.uv.xy * TEXELS - 0.5) / (TEXELS - 1.0) * f32(CELLS);
    let lines = vec3f(post, post.x - post.y);
    let pixels = abs(fract(lines + 0.5) - 0.5) / max(fwidth(lines), vec3f(1e-6));
    let line = saturate(0.8 - min(pixels.x, min(pixels.y, pixels.z)));
    let light = mix(painted(in, vec2f(0.0)).rgb * 0.06, vec3f(0.3, 1.0, 0.6), line * line);
    return vec4f(encode(mix(light, in.haze.rgb, in.haze.a)), 1.0);
}
