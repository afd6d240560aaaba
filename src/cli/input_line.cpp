#include "minipong/cli/input_line.hpp"

#include "minipong/base/text.hpp"
#include "minipong/base/utf8.hpp"
#include "minipong/game/run.hpp"
#include "minipong/settings/kinds.hpp"

namespace minipong::cli {
namespace {

game::PlayerInput readPlayer(const Json& json, const Text& source, Problems& problems) {
    static const settings::Kind<double> kThrow = settings::number({-1, 1});
    static const settings::Kind<double> kPlace = settings::number({-1e9, 1e9}, "px");
    static const settings::Kind<bool> kFlag = settings::flag();
    constexpr double kLongestWall = 8192;

    warnOfUnknownKeys(json, {"move", "tilt", "pointer", "button", "fast", "pick", "curse"}, source, problems);
    game::PlayerInput input;
    input.move =
        static_cast<std::int8_t>(std::lround(kThrow.readMember(json, "move").value_or(0) * game::kFullThrow));
    input.tilt = static_cast<std::int8_t>(std::lround(kThrow.readMember(json, "tilt").value_or(0)));
    if (const std::optional<double> place = kPlace.readMember(json, "pointer")) {
        input.pointer = static_cast<std::int16_t>(std::lround(std::clamp(*place, 0.0, kLongestWall)));
    }
    input.fire = kFlag.readMember(json, "button").value_or(false);
    input.fast = kFlag.readMember(json, "fast").value_or(false);
    return input;
}

/// A pick beyond the last offer takes that one.
game::Choice readChoice(const Json& json, const game::Run& run) {
    static const settings::Kind<int> kPick = settings::wholeNumber(0, game::kOffers - 1);
    static const settings::Kind<bool> kFlag = settings::flag();
    const int pick = kPick.readMember(json, "pick").value_or(0);
    const bool takesCurse = kFlag.readMember(json, "curse").value_or(false);
    if (run.offersCurse) {
        return takesCurse ? game::Choice::second : game::Choice::first;
    }
    return game::offerAt(std::min(pick, static_cast<int>(run.offers.size()) - 1));
}

} // namespace

game::Input readInputLine(const Source& line, const game::World& world, Problems& problems) {
    Json json;
    try {
        json = parseJson(line, problems);
    } catch (const FileError&) {
        throw FileError(
            tr("{line}: {text} is not JSON such as {{\"move\": 1}}", line.name, shortened(line.bytes)));
    }
    const Json players = json.is_array() ? json : Json::array({json});
    const std::size_t people = peopleIn(world.rules);
    if (players.size() > people || !std::ranges::all_of(players, &Json::is_object)) {
        throw FileError(
            settings::BadValue(
                json, tr("an object, or a list of one for each person, of whom there are {people}", people))
                .describe(line.name, tr("the input")));
    }
    game::Input input;
    try {
        for (std::size_t player = 0; player < players.size(); ++player) {
            input.players.at(player) = readPlayer(players[player], tr("standard input"), problems);
        }
        input.choice = players.empty() ? game::Choice::none : readChoice(players[0], world.run);
    } catch (settings::BadValue& bad) {
        bad.within.erase(0, 1);
        throw FileError(bad.describe(line.name, ""));
    }
    return input;
}

} // namespace minipong::cli
