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
    return {
        .field = field, .centre = area.centre(), .scale = scale, .spriteScale = scale, .uprightScale = scale};
}

Camera Camera::zoomedAt(physics::Vec2 field, const physics::Rect& area, double degrees) {
    constexpr double kSpriteSizes = 100;
    Camera camera = fitting(field, area, 0).turnedTo(degrees);
    if (degrees == 0) {
        return camera;
    }
    const double upright = camera.uprightScale;
    const physics::Vec2 extent = camera.extent();
    camera.scale *= std::min({1.0, area.width / extent.x, area.height / extent.y});
    camera.spriteScale =
        upright * (std::max(1.0, std::round(camera.scale / upright * kSpriteSizes)) / kSpriteSizes);
    return camera;
}

} // namespace minipong::render
