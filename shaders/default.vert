// The vertex shader of an object that names none. The runner sets every lesson_ uniform,
// and defines the LESSON_ macros after what the geometry has and the fragment shader asks for.
attribute vec4 a_position;
attribute vec3 a_normal;
attribute vec2 a_uv;
attribute vec4 a_color;

uniform mat4 lesson_mvp;
uniform mat4 lesson_model;
uniform mat3 lesson_normal_matrix;
uniform float lesson_point_size;

// The copies of a `repeat` can be instances of one draw. The matrices above are then what they share.
#ifdef LESSON_COPIES
attribute mat4 lesson_transform;
attribute vec4 lesson_color;
#define a_transform lesson_transform
#else
uniform vec4 lesson_color;
#endif
#ifdef LESSON_MARKS
attribute vec3 lesson_marks;  // whether it is picked, its picked face, and whether it shows
varying float lesson_own_picked;
varying float lesson_picked_face;
#endif

// Your own fragment shader can declare any of these.
varying vec3 v_position;  // in world space
varying vec3 v_normal;    // in world space, one unit long
varying vec2 v_uv;
varying vec4 v_color;

#ifdef LESSON_TANGENT
attribute vec4 a_tangent;
varying vec3 v_tangent;    // the way that u grows, as v_normal is
varying vec3 v_bitangent;  // and v
#endif

// An instance's place within the object.
#if defined(LESSON_TRANSFORM) && !defined(LESSON_COPIES)
attribute mat4 a_transform;
#endif
#ifdef LESSON_OFFSET
attribute vec3 a_offset;
#endif

#ifdef LESSON_SKIN
attribute vec4 a_joints;
attribute vec4 a_weights;
uniform highp sampler2D lesson_joints;  // Each four texels are a matrix, and each copy's matrices follow the last's.
uniform vec2 lesson_joints_size;
#ifdef LESSON_COPIES
attribute float lesson_first_joint;
#else
uniform float lesson_first_joint;
#endif

mat4 joint_matrix(float joint) {
  float texel = 4.0 * (lesson_first_joint + joint) + 0.5, row = floor(texel / lesson_joints_size.x);
  vec2 at = vec2(texel - row * lesson_joints_size.x, row + 0.5) / lesson_joints_size;
  vec2 next = vec2(1.0 / lesson_joints_size.x, 0.0);
  return mat4(texture2D(lesson_joints, at), texture2D(lesson_joints, at + next),
              texture2D(lesson_joints, at + 2.0 * next), texture2D(lesson_joints, at + 3.0 * next));
}

mat4 skin_of(vec4 joints, vec4 weights) {
  return weights.x * joint_matrix(joints.x) + weights.y * joint_matrix(joints.y)
       + weights.z * joint_matrix(joints.z) + weights.w * joint_matrix(joints.w);
}
#endif

#if defined(LESSON_TRANSFORM) || defined(LESSON_SKIN)
// These cross products are the inverse transpose, times the determinant.
vec3 turned_normal(mat4 matrix, vec3 normal) {
  vec3 x = matrix[0].xyz, y = matrix[1].xyz, z = matrix[2].xyz;
  return mat3(cross(y, z), cross(z, x), cross(x, y)) * normal * (dot(x, cross(y, z)) < 0.0 ? -1.0 : 1.0);
}
#endif

vec4 placed(vec4 point) {
#ifdef LESSON_TRANSFORM
  point = a_transform * point;
#endif
#ifdef LESSON_OFFSET
  point.xyz += a_offset * point.w;
#endif
  return point;
}

#ifdef LESSON_WIDE
attribute vec4 lesson_other_end;
attribute vec3 lesson_corner;  // steps away from the other end and to the left; and which end this is
uniform vec2 lesson_reach;     // half the line's width, in device coordinates
#ifdef LESSON_SKIN
attribute vec4 lesson_other_joints;
attribute vec4 lesson_other_weights;
#endif

vec4 cut_at_near_plane(vec4 end, vec4 other) {
  float own = end.z + end.w, theirs = other.z + other.w;
  return own < 0.0 && theirs > 0.0 ? mix(end, other, 1.0001 * own / (own - theirs)) : end;
}

vec4 widened(vec4 own, vec4 other) {
  vec4 end = cut_at_near_plane(own, other), start = cut_at_near_plane(other, own);
  vec2 along = (end.xy / end.w - start.xy / start.w) * lesson_reach.yx;
  along = dot(along, along) > 0.0 ? normalize(along) : vec2(lesson_corner.z, 0.0);
  end.xy += (along * lesson_corner.x + vec2(-along.y, along.x) * lesson_corner.y) * lesson_reach * end.w;
  return end;
}
#endif

void main() {
#ifdef LESSON_SKIN
  mat4 skin = skin_of(a_joints, a_weights);
  vec4 position = placed(skin * a_position);
  vec3 normal = turned_normal(skin, a_normal);
#else
  vec4 position = placed(a_position);
  vec3 normal = a_normal;
#endif
#ifdef LESSON_TRANSFORM
  normal = turned_normal(a_transform, normal);
#endif
  gl_Position = lesson_mvp * position;
#ifdef LESSON_WIDE
  vec4 other_end = lesson_other_end;
#ifdef LESSON_SKIN
  other_end = skin_of(lesson_other_joints, lesson_other_weights) * other_end;
#endif
  gl_Position = widened(gl_Position, lesson_mvp * placed(other_end));
#endif
#ifdef LESSON_MARKS
  lesson_own_picked = lesson_marks.x;
  lesson_picked_face = lesson_marks.y;
  if (lesson_marks.z == 0.0) gl_Position = vec4(2.0, 2.0, 2.0, 1.0);  // outside the view
#endif
#ifdef LESSON_POINTS
  gl_PointSize = lesson_point_size;
#endif
  v_position = (lesson_model * position).xyz;
  v_normal = normalize(lesson_normal_matrix * normal);
  v_uv = a_uv;
  v_color = a_color * lesson_color;
#ifdef LESSON_TANGENT
  vec4 tangent = vec4(a_tangent.xyz, 0.0);
#ifdef LESSON_SKIN
  tangent = skin * tangent;
#endif
  v_tangent = normalize((lesson_model * placed(tangent)).xyz);
  v_bitangent = cross(v_normal, v_tangent) * a_tangent.w;
#endif
}
