#include "minipong/settings/consistency.hpp"
#include "minipong/settings/declaration.hpp"
#include "minipong/settings/layer.hpp"
#include "minipong/settings/perk_file.hpp"
#include "minipong/storage/world_json.hpp"

namespace minipong::storage {

Json rulesToJson(const game::Rules& rules) {
    Json json = settings::toJson({.rules = rules}, settings::Extent::rulesOnly);
    json["game"]["mode"] = rules.mode->id;
    if (!rules.perkBook.isEmpty()) {
        json["perkBook"] = parseGameJson({"", rules.perkBook->json});
    }
    return json;
}

game::Rules rulesFromJson(const Json& json) {
    // The listed balls are complete, so they are read apart from model.ball, which would add to them.
    Json rest = json;
    const Json list{{"model", {{"balls", rest.at("model").at("balls")}}}};
    rest["model"].erase("balls");
    rest.erase("perkBook");

    Problems problems;
    settings::Settings listed;
    settings::Settings settings;
    settings.rules.mode = settings::modeKind().read(json.at("game").at("mode"));
    settings::Layer::read(list, "rules", problems, settings::Extent::rulesOnly).applyTo(listed);
    settings::Layer::read(rest, "rules", problems, settings::Extent::rulesOnly).applyTo(settings);
    settings.rules.ball.list = std::move(listed.rules.ball.list);
    if (json.contains("perkBook")) {
        settings.rules.perkBook = settings::storedPerks(json["perkBook"]);
    }
    // An unknown key is damage, but rules that earned only a warning have been played with.
    const bool isWhole = problems.all().empty();
    settings::makeConsistent(settings, problems);
    if (!isWhole || problems.hasErrors()) {
        throw Error(problems.all().front().message);
    }
    return settings.rules;
}

} // namespace minipong::storage
