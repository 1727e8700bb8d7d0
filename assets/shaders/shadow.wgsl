// Draws models and scenery into the shadow map, which keeps only their depth.

@group(0) @binding(0) var<uniform> shadow_from_world: mat4x4f;

struct Caster {
    @location(0) position: vec3f,
    // As in `model.wgsl`.
    @location(5) x: vec4f,
    @location(6) y: vec4f,
    @location(7) z: vec4f,
    @location(9) lighting: vec4f,
}

@vertex
fn vertex(caster: Caster) -> @builtin(position) vec4f {
    let at = vec4f(caster.position, 1.0) * mat3x4f(caster.x, caster.y, caster.z);
    // What is close up, or lies on the ground, casts no shadow.
    return select(shadow_from_world * vec4f(at, 1.0), vec4f(2.0, 2.0, 2.0, 1.0), caster.lighting.z > 0.0);
}
