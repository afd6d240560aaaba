#include "minipong/content/level_writer.hpp"

#include "minipong/content/level_rule_fields.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

namespace minipong::content {
namespace {

using Parts = std::vector<std::string>;

std::string member(std::string_view key, const std::string& value) {
    return fmt::format("\"{}\": {}", key, value);
}

/// One part a line, between two brackets that stand `depth` steps in.
std::string block(std::string_view brackets, const Parts& parts, std::size_t depth) {
    const std::string outer = "\n" + std::string(2 * depth, ' ');
    const std::string inner = outer + "  ";
    return fmt::format("{}{}{}{}{}", brackets.front(), inner, fmt::join(parts, "," + inner), outer,
                       brackets.back());
}

/// Whether filling up the rows would make a level many times as long, as it would a huge and nearly empty
/// one.
bool isSparse(const game::Level& level) {
    constexpr int kSmallLevelCells = 1000;
    constexpr int kCellsABrick = 10;
    return level.columns * level.rows > kSmallLevelCells + kCellsABrick * level.brickCount();
}

std::string grid(const game::SymbolGrid& symbols, const game::Level& level) {
    const bool sparse = isSparse(level);
    Parts rows;
    for (int index = 0; index < level.rows; ++index) {
        // The longest row gives a level its width, so the first is always whole. No symbol needs an escape.
        rows.push_back(
            fmt::format("\"{:.<{}}\"", symbols.row(index), sparse && index > 0 ? 0 : level.columns));
    }
    return sparse ? fmt::format("[{}]", fmt::join(rows, ",")) : block("[]", rows, 3);
}

void addRules(Parts& members, const game::LevelRules& rules) {
    if (rules != game::LevelRules{}) {
        members.push_back(member("rules", levelRulesText(rules)));
    }
}

void addChapter(Parts& members, const Chapter& chapter) {
    members.push_back(member("world", toText(chapter.name)));
    if (chapter.palette) {
        Parts colours;
        for (const settings::Colour colour : *chapter.palette) {
            colours.push_back(toText(settings::toCss(colour)));
        }
        members.push_back(member("palette", fmt::format("[{}]", fmt::join(colours, ", "))));
    }
}

/// `usual` has the author and the rules that the set gives all its levels.
std::string writeLevel(const LevelSet& set, int index, const game::Level& usual) {
    const game::Level& level = set.levels[index];
    Parts members{member("title", toText(level.title))};
    if (level.author != usual.author) {
        members.push_back(member("author", toText(level.author)));
    }
    if (const Chapter* chapter = set.chapterOf(index); chapter != nullptr && chapter->firstLevel == index) {
        addChapter(members, *chapter);
    }
    if (!level.hint.empty()) {
        members.push_back(member("hint", toText(level.hint)));
    }
    if (level.goldSeconds) {
        members.push_back(member("gold", fmt::to_string(*level.goldSeconds)));
    }
    if (level.rules != usual.rules) {
        addRules(members, level.rules);
    }
    members.push_back(member("bricks", grid(level.bricks, level)));
    if (!level.pickups.rows().empty()) {
        members.push_back(member("pickups", grid(level.pickups, level)));
    }
    return block("{}", members, 2);
}

} // namespace

std::string levelRulesText(const game::LevelRules& rules) {
    Parts changed;
    visitLevelRules(rules, [&](const char* key, const auto& field, const auto& kind) {
        if constexpr (std::is_same_v<decltype(field), const double&>) {
            if (field != 1) {
                changed.push_back(member(key, kind.write(field).dump()));
            }
        } else if (field) {
            changed.push_back(member(key, kind.write(*field).dump()));
        }
    });
    return fmt::format("{{ {} }}", fmt::join(changed, ", "));
}

std::string writeJsonSet(const LevelSet& set) {
    // A level cannot take back a rule of its set, so the set has rules only if all levels agree.
    const game::Level& first = set.levels.front();
    const bool allAgree =
        std::ranges::count(set.levels, first.rules, &game::Level::rules) == std::ssize(set.levels);
    const game::Level usual{.author = first.author, .rules = allAgree ? first.rules : game::LevelRules{}};

    Parts levels;
    for (int index = 0; index < std::ssize(set.levels); ++index) {
        levels.push_back(writeLevel(set, index, usual));
    }
    Parts members{member("format", std::to_string(kLevelFormat)), member("title", toText(set.title)),
                  member("author", toText(usual.author))};
    addRules(members, usual.rules);
    members.push_back(member("levels", block("[]", levels, 1)));
    return block("{}", members, 0) + "\n";
}

} // namespace minipong::content
