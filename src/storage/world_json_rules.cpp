#include "minipong/data/consistency.hpp"
#include "minipong/data/declaration.hpp"
#include "minipong/data/layer.hpp"
#include "minipong/storage/world_json.hpp"

namespace minipong::storage {

using namespace data;

Json rulesToJson(const game::Rules& rules) {
    Json json = data::toJson({.rules = rules}, Extent::rulesOnly);
    json["game"]["mode"] = nameOf(rules.mode);
    return json;
}

game::Rules rulesFromJson(const Json& json) {
    // The listed balls are complete, so they are read apart from model.ball, which would add to them.
    Json rest = json;
    const Json list{{"model", {{"balls", rest.at("model").at("balls")}}}};
    rest["model"].erase("balls");

    Problems problems;
    Settings listed;
    Settings settings;
    settings.rules.mode = choice<game::Mode>().read(json.at("game").at("mode"));
    Layer::read(list, "rules", problems).applyTo(listed);
    Layer::read(rest, "rules", problems).applyTo(settings);
    settings.rules.ball.list = std::move(listed.rules.ball.list);
    // An unknown key is damage, but rules that earned only a warning have been played with.
    const bool isWhole = problems.all().empty();
    makeConsistent(settings, problems);
    if (!isWhole || problems.hasErrors()) {
        throw std::invalid_argument(problems.all().front().message);
    }
    return settings.rules;
}

} // namespace minipong::storage
