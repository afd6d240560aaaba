#include "minipong/base/text.hpp"
#include "minipong/content/grid_reader.hpp"
#include "minipong/content/level_rule_fields.hpp"
#include "minipong/content/level_set.hpp"
#include "minipong/content/part_format.hpp"

/// The game's own level format.
namespace minipong::content {
namespace {

class SetReader {
public:
    SetReader(const std::string& name, Problems& problems)
        : name_(name), where_(name), problems_(&problems) {}

    LevelSet read(const Json& document) {
        try {
            return readSet(document);
        } catch (settings::BadValue& bad) {
            bad.within.erase(0, 1);
            throw FileError(bad.describe(where_, ""));
        }
    }

private:
    LevelSet readSet(const Json& document) {
        const Json* levels = memberOf(document, "levels");
        if (levels == nullptr || !levels->is_array() || levels->empty()) {
            throw FileError(
                tr("{file}: is no level set: it needs \"levels\", a list of at least one level", name_));
        }
        if (settings::wholeNumber(1, 1'000'000).readMember(document, "format").value_or(kLevelFormat) >
            kLevelFormat) {
            throw FileError(tr("{file}: is from a newer version of MiniPong, and is left as it is", name_));
        }
        warnOfUnknownKeys(document, {"format", "title", "author", "rules", "levels"}, name_, *problems_);
        const game::Level usual{.author = words_.readMember(document, "author").value_or(""),
                                .rules = readRules(document, {})};

        LevelSet set{.title = words_.readMember(document, "title").value_or("")};
        for (const Json& level : *levels) {
            const int index = static_cast<int>(set.levels.size());
            where_ = tr("{file}: level {number}", name_, index + 1);
            set.levels.push_back(readLevel(level, usual));
            const std::optional<std::string> world = words_.readMember(level, "world");
            const std::optional<settings::Palette> colours = palette_.readMember(level, "palette");
            const std::optional<settings::Place> place = place_.readMember(level, "backdrop");
            if (world || colours || place) {
                const Chapter before = set.chapters.empty() ? Chapter{} : set.chapters.back();
                set.chapters.push_back({world.value_or(before.name), index,
                                        colours ? colours : before.palette,
                                        place || world ? place : before.place});
            }
        }
        return set;
    }

    game::Level readLevel(const Json& json, game::Level level) {
        Grids wall = readGrids(json, where_);
        level.parts = readParts(json, where_, *problems_);
        if (wall.rows == 0 && level.parts.empty()) {
            throw FileError(tr("{level}: needs \"bricks\", a list of at least one row", where_));
        }
        warnOfUnknownKeys(json,
                          {"title", "author", "hint", "gold", "world", "backdrop", "palette", "rules",
                           "bricks", "pickups", "parts", "boss"},
                          where_, *problems_);

        level.title = words_.readMember(json, "title").value_or("");
        level.author = words_.readMember(json, "author").value_or(level.author);
        level.hint = words_.readMember(json, "hint").value_or("");
        level.goldSeconds = seconds_.readMember(json, "gold");
        level.rules = readRules(json, level.rules);

        level.columns = wall.rows == 0 ? kBareWallColumns : wall.columns;
        level.rows = wall.rows == 0 ? kBareWallRows : wall.rows;
        level.bricks = std::move(wall.bricks);
        level.pickups = std::move(wall.pickups);
        level.boss = readBoss(json, level, where_, *problems_);
        return level;
    }

    game::LevelRules readRules(const Json& owner, game::LevelRules rules) {
        const Json* json = memberOf(owner, "rules");
        if (json == nullptr) {
            return rules;
        }
        if (!json->is_object()) {
            throw settings::BadValue(*json, tr("a section between {{ and }}"), ".rules");
        }
        std::vector<std::string> known;
        visitLevelRules(rules, [&](const char* key, auto& target, const auto& kind) {
            known.emplace_back(key);
            if (const Json* member = memberOf(*json, key)) {
                target = kind.readAt(*member, "." + known.back());
            }
        });
        warnOfUnknownKeys(*json, known, where_, *problems_);
        return rules;
    }

    std::string name_;
    Text where_; ///< The file, and the level that is being read.
    Problems* problems_;
    settings::Kind<std::string> words_ = settings::freeText();

    settings::Kind<settings::Palette> palette_ = settings::palette();
    settings::Kind<settings::Place> place_ = settings::choice<settings::Place>();
    settings::Kind<double> seconds_ = settings::number({1, 36'000}, "s");
};

} // namespace

LevelSet readJsonSet(const Json& document, const std::string& name, Problems& problems) {
    return SetReader(name, problems).read(document);
}

} // namespace minipong::content
