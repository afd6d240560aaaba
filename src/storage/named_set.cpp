#include "minipong/storage/named_set.hpp"

#include "minipong/base/strings.hpp"
#include "minipong/base/text.hpp"
#include "minipong/content/level_writer.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace minipong::storage {
namespace {

constexpr char kPlaceMark = '#';

} // namespace

// Records hold these keys, so a level must keep its own in every later version.
std::string NamedSet::keyOf(int level) const {
    if (isCampaign()) {
        return placeKey(level);
    }
    const game::Level& layout = set.levels[level];
    std::string text =
        fmt::format("{} {}\n{}\n{}", layout.columns, layout.rows, fmt::join(layout.bricks.rows(), "/"),
                    fmt::join(layout.pickups.rows(), "/"));
    if (layout.rules != game::LevelRules{}) {
        text += "\n" + content::levelRulesText(layout.rules);
    }
    text += fmt::to_string(fmt::join(content::partsAndBossOf(layout), ""));
    return fingerprint(text);
}

std::string NamedSet::content() const {
    std::vector<std::string> keys(set.levels.size());
    for (int level = 0; level < std::ssize(keys); ++level) {
        keys[level] = keyOf(level);
    }
    std::ranges::sort(keys);
    return fingerprint(fmt::to_string(fmt::join(keys, "")));
}

std::string placeKey(int level) {
    return kPlaceMark + std::to_string(level + 1);
}

bool isPlaceKey(const std::string& key) {
    return key.starts_with(kPlaceMark);
}

SharedSet noSet() {
    return std::make_shared<const NamedSet>();
}

game::Levels levelsOf(const SharedSet& named) {
    return std::shared_ptr<const std::vector<game::Level>>(named, &named->set.levels);
}

} // namespace minipong::storage
