#include "minipong/render/camera.hpp"

namespace minipong::render {
namespace {

/// The widest that a box of `across` by `along` gets when it turns by up to `maxDegrees`.
double widestExtent(double across, double along, double maxDegrees) {
    const double radians = std::min(maxDegrees * physics::kRadiansPerDegree, std::atan2(along, across));
    return across * std::cos(radians) + along * std::sin(radians);
}

} // namespace

Camera Camera::fitting(physics::Vec2 field, const physics::Rect& area, double maxDegrees) {
    const double scale = std::min(area.width / widestExtent(field.x, field.y, maxDegrees),
                                  area.height / widestExtent(field.y, field.x, maxDegrees));
    return {.field = field, .centre = area.centre(), .scale = scale};
}

} // namespace minipong::render
