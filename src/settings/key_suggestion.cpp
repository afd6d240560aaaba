#include "minipong/settings/key_suggestion.hpp"

#include "minipong/base/strings.hpp"
#include "minipong/settings/sounds.hpp"

#include <nlohmann/json.hpp>

namespace minipong::settings {
namespace {

/// What people call a setting when they guess.
constexpr std::array<std::pair<std::string_view, std::string_view>, 4> kSynonyms{{
    {"ball.radius", "model.ball.r"},
    {"ball.size", "model.ball.r"},
    {"paddle.size", "model.paddle.width"},
    {"paddle.speed", "model.paddle.speedFactor"},
}};

/// A key that more sections than this have, such as "width", says too little alone.
constexpr std::size_t kMaxNamesakes = 3;

std::string_view sectionOf(std::string_view path) {
    return path.substr(0, path.rfind('.') == std::string_view::npos ? 0 : path.rfind('.'));
}

template <typename Predicate>
std::vector<std::string> those(std::vector<std::string> paths, Predicate matches) {
    std::erase_if(paths, std::not_fn(matches));
    return paths;
}

/// Sounds are named after things in the game, which "wall" or "brick" is far likelier to mean.
bool isSoundFile(std::string_view path) {
    return sectionOf(path) == "sound" && std::ranges::contains(kNames<Sound>, lastKeyOf(path));
}

/// The one among `paths` whose last key is closest to that of `path`.
std::vector<std::string> byLastKey(std::string_view path, const std::vector<std::string>& paths) {
    std::vector<std::string> keys;
    keys.reserve(paths.size());
    for (const std::string& each : paths) {
        keys.emplace_back(lastKeyOf(each));
    }
    const std::optional<std::string> key = nearestOf(lastKeyOf(path), keys);
    return those(paths, [&](const std::string& each) { return key && lastKeyOf(each) == *key; });
}

/// Of several sections, the one that has most of the members of `value`.
std::vector<std::string> narrowed(const std::vector<std::string>& paths, const Json& value,
                                  const std::vector<std::string>& known) {
    const auto isSection = [&](const std::string& path) {
        return std::ranges::contains(known, path, sectionOf);
    };
    const auto membersKnownTo = [&](const std::string& section) {
        return std::ranges::count_if(known, [&](const std::string& path) {
            return sectionOf(path) == section && memberOf(value, lastKeyOf(path)) != nullptr;
        });
    };
    const std::vector<std::string> sections = those(paths, isSection);
    return sections.empty() ? paths : std::vector{std::ranges::max(sections, {}, membersKnownTo)};
}

} // namespace

std::vector<std::string> suggestionsFor(std::string_view path, const Json& value,
                                        const std::vector<std::string>& known) {
    const std::string lower = lowerCase(path);
    for (const auto& [guess, meant] : kSynonyms) {
        if (lower.ends_with(guess)) {
            return {std::string(meant)};
        }
    }
    const std::string_view section = sectionOf(lower);
    const auto isSibling = [&](const std::string& each) { return lowerCase(sectionOf(each)) == section; };
    const auto isCousin = [&](const std::string& each) {
        return !section.empty() && nearestOf(lastKeyOf(section), {std::string(lastKeyOf(sectionOf(each)))});
    };
    const auto isNamesake = [&](const std::string& each) {
        return lowerCase(lastKeyOf(each)) == lastKeyOf(lower) && !isSoundFile(each);
    };
    for (const std::vector<std::string>& paths :
         {byLastKey(lower, those(known, isSibling)), byLastKey(lower, those(known, isCousin)),
          those(known, isNamesake)}) {
        if (!paths.empty() && paths.size() <= kMaxNamesakes) {
            return narrowed(paths, value, known);
        }
    }
    return {};
}

} // namespace minipong::settings
