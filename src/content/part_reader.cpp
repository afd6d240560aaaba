#include "minipong/base/strings.hpp"
#include "minipong/content/grid_reader.hpp"
#include "minipong/content/part_fields.hpp"
#include "minipong/content/part_format.hpp"

#include <span>

namespace minipong::content {
namespace {

/// A brick that copies have shrunk is at least so many pixels each way.
constexpr double kMinCell = 4;

/// Reads the keys that are declared for `Value`. `others` names the rest that it may have.
template <typename Value>
Value readKeys(const Json& json, std::initializer_list<const char*> others, const Text& where,
               Problems& problems) {
    if (!json.is_object()) {
        throw FileError(
            tr("{place}: is {value}, but must be a section between {{ and }}", where, excerptOf(json)));
    }
    Value value;
    static const std::vector<std::string> kKnown = [&] {
        std::vector<std::string> keys(others.begin(), others.end());
        visitKeys(value,
                  [&](const char* key, auto& /*field*/, auto /*makeKind*/) { keys.emplace_back(key); });
        return keys;
    }();
    visitKeys(value, [&](const char* key, auto& field, auto makeKind) {
        try {
            if (const Json* member = memberOf(json, key)) {
                field = madeOnce(makeKind).read(*member);
            }
        } catch (const settings::BadValue& bad) {
            throw FileError(bad.describe(where, key));
        }
    });
    warnOfUnknownKeys(json, kKnown, where, problems);
    return value;
}

/// The entries of a list. A lone section counts as a list of one.
std::span<const Json> entriesOf(const Json& owner, const char* key, int limit, const Text& where) {
    const Json* list = memberOf(owner, key);
    if (list == nullptr) {
        return {};
    }
    if (list->is_array() && std::ssize(*list) > limit) {
        throw FileError(
            tr("{place}: \"{key}\" has more than the limit of {limit} entries", where, key, limit));
    }
    return list->is_array() ? std::span(list->get_ref<const Json::array_t&>()) : std::span(list, 1);
}

game::PartPlan readPart(const Json& json, const std::vector<game::PartPlan>& earlier, const Text& where,
                        Problems& problems) {
    auto part = readKeys<game::PartPlan>(json, {"name", "on", "bricks", "pickups", "motion", "copies"}, where,
                                         problems);
    static const settings::Kind<std::string> kWords = settings::freeText();
    const auto indexOf = [&](const std::string& name) {
        const auto found =
            std::ranges::find_if(earlier, [wanted = trimmed(name)](const game::PartPlan& other) {
                return isNamed(other.name, wanted);
            });
        return name.empty() || found == earlier.end() ? game::kNoPart
                                                      : static_cast<int>(found - earlier.begin());
    };

    part.name = kWords.readMember(json, "name").value_or("");
    if (indexOf(part.name) != game::kNoPart) {
        throw FileError(tr("{place}: an earlier part has the name {name} too", where, excerptOf(part.name)));
    }
    if (const std::optional<std::string> on = kWords.readMember(json, "on")) {
        part.parent = indexOf(*on);
        if (part.parent == game::kNoPart) {
            throw FileError(
                tr("{place}: is on {name}, but no earlier part has that name", where, excerptOf(*on)));
        }
    }

    Grids grids = readGrids(json, where);
    part.columns = grids.columns;
    part.rows = grids.rows;
    part.bricks = std::move(grids.bricks);
    part.pickups = std::move(grids.pickups);
    for (const Json& motion : entriesOf(json, "motion", kMaxMotions, where)) {
        part.motion.push_back(readKeys<game::Motion>(motion, {}, tr("{place}: motion", where), problems));
    }
    if (const Json* copies = memberOf(json, "copies")) {
        part.copies = readKeys<game::Copies>(*copies, {}, tr("{place}: copies", where), problems);
    }
    return part;
}

void requireWithinLimits(const std::vector<game::PartPlan>& plans, const Text& where) {
    const std::vector<int> copies = countCopies(plans);
    std::int64_t parts = 0;
    std::int64_t cells = 0;
    for (std::size_t index = 0; index < plans.size(); ++index) {
        parts += copies[index];
        cells += std::int64_t{copies[index]} * plans[index].columns * plans[index].rows;
    }
    if (parts > game::kMaxParts || cells > game::kMaxPartCells) {
        throw FileError(
            tr("{level}: with their copies, its parts go beyond the limit of {parts} parts and {cells} cells",
               where, game::kMaxParts, grouped(game::kMaxPartCells)));
    }
    for (const game::Part& part : layOutParts(plans, game::kPlannedField, 0)) {
        if (part.grid.rows > 0 && std::min(part.grid.pitch.x, part.grid.pitch.y) < kMinCell) {
            throw FileError(
                tr("{level}: part {number}: its copies shrink its cells below the limit of {limit} px", where,
                   part.plan - plans.data() + 1, kMinCell));
        }
    }
}

void warnOfLonePortals(const std::vector<game::PartPlan>& plans, const Text& where, Problems& problems) {
    const std::vector<int> copies = countCopies(plans);
    for (std::size_t index = 0; index < plans.size(); ++index) {
        const int channel = plans[index].portal;
        if (channel != 0 && copies[index] == 1 &&
            std::ranges::count(plans, channel, &game::PartPlan::channel) == 1) {
            problems.warn(
                tr("{level}: portal {channel} leads nowhere, since no other portal or exit has its number",
                   where, channel));
        }
    }
}

bool hasCore(const game::SymbolGrid& bricks) {
    return std::ranges::any_of(bricks.rows(), [](const std::string& row) {
        return std::ranges::any_of(
            row, [](char symbol) { return game::brickTypeOf(symbol).kind->role == game::BrickRole::core; });
    });
}

bool hasCoreIn(const game::Level& level, int phase) {
    const std::vector<game::Part> parts = layOutParts(level.parts, game::kPlannedField, 0);
    for (int part = 0; part < std::ssize(parts); ++part) {
        if (isInPhase(parts, part, phase) && hasCore(parts[part].plan->bricks)) {
            return true;
        }
    }
    return hasCore(level.bricks);
}

} // namespace

std::vector<game::PartPlan> readParts(const Json& level, const Text& where, Problems& problems) {
    std::vector<game::PartPlan> plans;
    for (const Json& json : entriesOf(level, "parts", game::kMaxParts, where)) {
        const Text place = tr("{level}: part {number}", where, plans.size() + 1);
        try {
            plans.push_back(readPart(json, plans, place, problems));
        } catch (settings::BadValue& bad) {
            bad.within.erase(0, 1);
            throw FileError(bad.describe(place, ""));
        }
    }
    requireWithinLimits(plans, where);
    warnOfLonePortals(plans, where, problems);
    return plans;
}

std::optional<game::BossPlan> readBoss(const Json& json, const game::Level& level, const Text& where,
                                       Problems& problems) {
    game::BossPlan boss;
    for (const Json& phase : entriesOf(json, "boss", game::kMaxPhases, where)) {
        const int number = static_cast<int>(boss.phases.size()) + 1;
        const Text place = tr("{level}: boss, phase {number}", where, number);
        boss.phases.push_back(readKeys<game::BossPhase>(phase, {}, place, problems));
        if (!hasCoreIn(level, number)) {
            problems.warn(
                tr("{place}: has no core, the brick X, so the level ends there once its bricks have gone",
                   place));
        }
    }
    return boss.phases.empty() ? std::nullopt : std::optional(boss);
}

} // namespace minipong::content
