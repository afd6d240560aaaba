#include "minipong/content/level_writer.hpp"

#include "minipong/content/level_rule_fields.hpp"
#include "minipong/content/part_format.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

namespace minipong::content {
namespace {

using Lines = std::vector<std::string>;

std::string member(std::string_view key, const std::string& value) {
    return fmt::format("\"{}\": {}", key, value);
}

/// One part a line, between two brackets that stand `depth` steps in.
std::string block(std::string_view brackets, const Lines& parts, std::size_t depth) {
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
    Lines rows;
    for (int index = 0; index < level.rows; ++index) {
        // The longest row gives a level its width, so the first is always whole. No symbol needs an escape.
        rows.push_back(
            fmt::format("\"{:.<{}}\"", symbols.row(index), sparse && index > 0 ? 0 : level.columns));
    }
    return sparse ? fmt::format("[{}]", fmt::join(rows, ",")) : block("[]", rows, 3);
}

std::string partGrid(const game::SymbolGrid& symbols, const game::PartPlan& part) {
    Lines rows;
    for (int index = 0; index < part.rows; ++index) {
        rows.push_back(fmt::format("\"{:.<{}}\"", symbols.row(index), part.columns));
    }
    return part.rows == 1 ? "[" + rows[0] + "]" : block("[]", rows, 5);
}

std::string writePart(const game::PartPlan& part, const game::Level& level) {
    const Members settings = membersOf(part, level.parts);
    if (part.rows == 0) {
        return sectionOf(settings);
    }
    Lines lines;
    for (const auto& [key, value] : settings) {
        // What is short shares a line.
        constexpr std::size_t kLineLength = 90;
        if (!lines.empty() && lines.back().size() + key.size() + value.size() < kLineLength) {
            lines.back() += ", " + member(key, value);
        } else {
            lines.push_back(member(key, value));
        }
    }
    lines.push_back(member("bricks", partGrid(part.bricks, part)));
    if (!part.pickups.rows().empty()) {
        lines.push_back(member("pickups", partGrid(part.pickups, part)));
    }
    return block("{}", lines, 4);
}

bool hasBareWall(const game::Level& level) {
    return !level.parts.empty() && level.bricks.rows().empty() && level.pickups.rows().empty() &&
           level.columns == kBareWallColumns && level.rows == kBareWallRows;
}

void addRules(Lines& members, const game::LevelRules& rules) {
    if (rules != game::LevelRules{}) {
        members.push_back(member("rules", levelRulesText(rules)));
    }
}

void addChapter(Lines& members, const Chapter& chapter) {
    members.push_back(member("world", toText(chapter.name)));
    if (chapter.place) {
        members.push_back(member("backdrop", toText(nameOf(*chapter.place))));
    }
    if (chapter.palette) {
        Lines colours;
        for (const settings::Colour colour : *chapter.palette) {
            colours.push_back(toText(settings::toCss(colour)));
        }
        members.push_back(member("palette", fmt::format("[{}]", fmt::join(colours, ", "))));
    }
}

/// `usual` has the author and the rules that the set gives all its levels.
std::string writeLevel(const LevelSet& set, int index, const game::Level& usual) {
    const game::Level& level = set.levels[index];
    Lines members{member("title", toText(level.title))};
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
    if (!hasBareWall(level)) {
        members.push_back(member("bricks", grid(level.bricks, level)));
    }
    if (!level.pickups.rows().empty()) {
        members.push_back(member("pickups", grid(level.pickups, level)));
    }
    members.append_range(partsAndBossOf(level));
    return block("{}", members, 2);
}

} // namespace

std::vector<std::string> partsAndBossOf(const game::Level& level) {
    Lines members;
    if (level.boss) {
        Lines phases;
        for (const game::BossPhase& phase : level.boss->phases) {
            phases.push_back(sectionOf(membersOf(phase)));
        }
        members.push_back(member("boss", block("[]", phases, 3)));
    }
    if (!level.parts.empty()) {
        Lines parts;
        for (const game::PartPlan& part : level.parts) {
            parts.push_back(writePart(part, level));
        }
        members.push_back(member("parts", block("[]", parts, 3)));
    }
    return members;
}

std::string levelRulesText(const game::LevelRules& rules) {
    Lines changed;
    visitLevelRules(rules, [&](const char* key, const auto& field, const auto& kind) {
        if constexpr (std::is_same_v<decltype(field), const double&>) {
            if (field != 1) {
                changed.push_back(member(key, toText(kind.write(field))));
            }
        } else if (field) {
            changed.push_back(member(key, toText(kind.write(*field))));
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

    Lines levels;
    for (int index = 0; index < std::ssize(set.levels); ++index) {
        levels.push_back(writeLevel(set, index, usual));
    }
    const bool isPlain = std::ranges::all_of(
        set.levels, [](const game::Level& level) { return level.parts.empty() && !level.boss; });
    Lines members{member("format", std::to_string(isPlain ? 1 : kLevelFormat)),
                  member("title", toText(set.title)), member("author", toText(usual.author))};
    addRules(members, usual.rules);
    members.push_back(member("levels", block("[]", levels, 1)));
    return block("{}", members, 0) + "\n";
}

} // namespace minipong::content
