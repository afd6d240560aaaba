#include "minipong/content/part_fields.hpp"

namespace minipong::content {

settings::Kind<physics::Vec2> pairOf(game::Range limits, std::string_view unit) {
    const settings::Kind<double> number = settings::number(limits, unit);
    const auto parse = [number](const Json& json) -> std::optional<physics::Vec2> {
        if (!json.is_array() || json.size() != 2) {
            return std::nullopt;
        }
        return physics::Vec2{number.readAt(json[0], "[0]"), number.readAt(json[1], "[1]")};
    };
    return {tr("[x, y], each {number}", number.allowed), settings::listSchema(number.schema, 2), parse,
            [number](physics::Vec2 v) { return Json::array({number.write(v.x), number.write(v.y)}); }};
}

settings::Kind<game::Pickup> badPickup() {
    std::vector<std::string_view> ids;
    for (const game::PickupType& type : game::pickupTypes()) {
        if (type.bad) {
            ids.push_back(type.id);
        }
    }
    return settings::converted<game::Pickup>(
        settings::oneOf(ids), [ids](std::size_t index) { return game::pickupWithId(ids[index]).value(); },
        [ids](game::Pickup pickup) {
            return static_cast<std::size_t>(std::ranges::find(ids, typeOf(pickup).id) - ids.begin());
        });
}

} // namespace minipong::content
