#include "minipong/settings/perk_words.hpp"

#include "minipong/base/json.hpp"
#include "minipong/base/strings.hpp"

#include <nlohmann/json.hpp>

namespace minipong::settings {
namespace {

using Figures = std::map<std::string, game::Figure, std::less<>>;

/// Stands for an "s", unless the figure before it is 1.
constexpr std::string_view kPluralPlace = "s";

/// Those of the second rule and later ones end in the rule's number.
Figures figuresOf(const game::Perk& perk) {
    Figures figures;
    for (const auto& [boost, figure] : perk.boosts) {
        figures.emplace(nameOf(boost), figure);
    }
    for (int number = 0; const game::PerkRule& rule : perk.rules) {
        const std::string suffix = ++number == 1 ? "" : std::to_string(number);
        figures.insert({{"amount" + suffix, rule.amount},
                        {"every" + suffix, rule.every},
                        {"chance" + suffix, rule.chance},
                        {"after" + suffix, rule.after},
                        {"power" + suffix, rule.power},
                        {"combo" + suffix, rule.combo},
                        {"balls" + suffix, rule.balls}});
    }
    return figures;
}

Text filledIn(std::string_view words, const Figures& figures, int level, int before) {
    Text sentence;
    double last = 0;
    std::string_view rest = words;
    for (std::string_view place = takePlace(rest); !place.empty(); place = takePlace(rest)) {
        const auto figure = figures.find(place);
        if (figure == figures.end() && place != kPluralPlace) {
            continue;
        }
        sentence = sentence + words.substr(0, words.size() - rest.size() - place.size() - 2);
        words = rest;
        if (place == kPluralPlace) {
            sentence = sentence + (last == 1 ? "" : "s");
            continue;
        }
        // The words say which way it goes.
        last = std::abs(figure->second.at(level));
        const double old = before > 0 ? std::abs(figure->second.at(before)) : last;
        sentence = sentence + (old != last ? plainNumber(old) + "→" : Text()) + plainNumber(last);
    }
    return sentence + words;
}

} // namespace

Text titleOf(const game::Perk& perk) {
    return perk.title.empty() ? perk.name : perk.title;
}

Text titleOf(const game::Family& family) {
    return family.title.empty() ? family.name : family.title;
}

Text recipeOf(const game::PerkBook& book, const game::Perk& perk) {
    std::vector<Text> parts;
    parts.reserve(perk.fuses.size());
    for (const std::string& name : perk.fuses) {
        parts.push_back(book.find(name) != nullptr ? titleOf(*book.find(name)) : name);
    }
    return join(parts, " + ");
}

Text sentenceOf(const game::Perk& perk, std::string_view words, int level, int before) {
    return filledIn(words, figuresOf(perk), level, before);
}

Text sentenceOf(const game::Feat& feat) {
    const game::Figure count{{static_cast<double>(feat.count)}};
    return filledIn(feat.text, {{"count", count}, {"combo", feat.combo}, {"balls", feat.balls}}, 1, 0);
}

std::optional<std::string> placeWithoutFigure(const game::Perk& perk, std::string_view words) {
    const Figures figures = figuresOf(perk);
    for (std::string_view place = takePlace(words); !place.empty(); place = takePlace(words)) {
        if (place != kPluralPlace && !figures.contains(place)) {
            return std::string(place);
        }
    }
    return std::nullopt;
}

Text unknownName(const std::string& key, const std::string& name, const std::vector<std::string>& known) {
    const std::optional<std::string> meant = nearestOf(name, known);
    return meant ? tr("{key} names {name}, which there is none of; did you mean \"{suggestion}\"?", key,
                      excerptOf(name), *meant)
                 : tr("{key} names {name}, which there is none of", key, excerptOf(name));
}

} // namespace minipong::settings
