#include "minipong/settings/perk_kinds.hpp"

#include "minipong/base/strings.hpp"
#include "minipong/base/utf8.hpp"
#include "minipong/game/pickup.hpp"
#include "minipong/settings/record.hpp"

namespace minipong::settings {
namespace {

using game::Figure;
using game::Perk;
using game::PerkRule;

constexpr int kMaxListed = 8;

Kind<Figure> figure(game::Range limits) {
    Kind<Figure> kind = converted<Figure>(
        oneOrMore(number(limits), game::kMaxPerkLevel),
        [](std::vector<double> values) { return Figure{std::move(values)}; },
        [](const Figure& value) { return value.byLevel; });
    kind.parse = [parse = kind.parse](const Json& json) { return json.empty() ? std::nullopt : parse(json); };
    return kind;
}

Kind<std::string> shortText(std::size_t limit) {
    Kind<std::string> kind = freeText();
    kind.allowed = tr("a text of up to {limit} characters", limit);
    kind.schema["maxLength"] = limit;
    kind.parse = [parse = kind.parse, limit](const Json& json) {
        const std::optional<std::string> text = parse(json);
        return text && decode(*text).size() <= limit ? text : std::nullopt;
    };
    return kind;
}

Kind<game::Facts> facts() {
    return converted<game::Facts>(
        oneOrMore(choice<game::Fact>(), kMaxListed),
        [](const std::vector<game::Fact>& list) {
            game::Facts all;
            for (const game::Fact fact : list) {
                all.add(fact);
            }
            return all;
        },
        [](game::Facts all) {
            std::vector<game::Fact> list;
            std::ranges::copy_if(allOf<game::Fact>(), std::back_inserter(list),
                                 [&](game::Fact fact) { return all.has(fact); });
            return list;
        });
}

Kind<std::optional<game::Pickup>> pickupName() {
    std::vector<std::string_view> ids;
    std::ranges::transform(game::pickupTypes(), std::back_inserter(ids), &game::PickupType::id);
    return converted<std::optional<game::Pickup>>(
        oneOf(ids), [](std::size_t index) { return static_cast<game::Pickup>(index); },
        [](std::optional<game::Pickup> pickup) { return static_cast<std::size_t>(pickup.value()); });
}

Kind<std::map<game::Boost, Figure>> boosts() {
    using Boosts = std::map<game::Boost, Figure>;
    const Kind<Figure> amount = shared(figure({-100, 1000}));
    Json schema{{"type", "object"}, {"additionalProperties", false}};
    for (const std::string_view name : kNames<game::Boost>) {
        schema["properties"][std::string(name)] = amount.schema;
    }
    const auto parse = [amount](const Json& json) {
        Boosts given;
        for (const game::Boost boost : allOf<game::Boost>()) {
            if (const std::optional<Figure> value = amount.readMember(json, std::string(nameOf(boost)))) {
                given[boost] = *value;
            }
        }
        return json.is_object() ? std::optional(given) : std::nullopt;
    };
    const auto write = [amount](const Boosts& given) {
        Json json = Json::object();
        for (const auto& [boost, value] : given) {
            json[std::string(nameOf(boost))] = amount.write(value);
        }
        return json;
    };
    return {tr("an object between {{ and }}"), schema, parse, write};
}

template <typename Whole>
Record<Whole> triggerRecord() {
    Record<Whole> record;
    record.require("on", &Whole::on, choice<game::Moment>(), "The moment.")
        .add("if", &Whole::facts, facts(), "What must all be true then.")
        .add("combo", &Whole::combo, figure({0, 100}), "The combo must be at least this.")
        .add("balls", &Whole::balls, figure({0, 100}),
             "At least so many balls must be in play, small ones too.");
    return record;
}

void requireItCanAct(const PerkRule& rule, const Json& json) {
    using enum game::Moment;
    using game::Effect;
    if (!rule.pickup && (rule.effect == Effect::give || rule.effect == Effect::drop)) {
        throw BadValue(json, tr("an object that has \"{key}\"", "pickup"));
    }
    if (rule.effect == Effect::multiply && rule.on != brick) {
        throw BadValue(nameOf(rule.on), tr("\"brick\", since only a brick has points to multiply"), ".on");
    }
    if (rule.on == clear && rule.effect != Effect::life) {
        throw BadValue(nameOf(rule.effect), tr("\"life\", since nothing else acts once a level is clear"),
                       ".do");
    }
    const auto makers = std::ranges::count_if(allOf<game::Fact>(), [&](game::Fact fact) {
        return fact <= game::Fact::byBeam && rule.facts.has(fact);
    });
    if (makers > (std::ranges::contains(std::array{second, serve, pull, pickup, clear}, rule.on) ? 0 : 1)) {
        throw BadValue(*memberOf(json, "if"),
                       tr("true at times: only one thing does a deed, and some moments are nobody's"), ".if");
    }
}

Kind<PerkRule> ruleKind() {
    Kind<PerkRule> kind =
        triggerRecord<PerkRule>()
            .add("every", &PerkRule::every, figure({1, 1000}), "It acts only on one in so many such moments.")
            .add("chance", &PerkRule::chance, figure({0, 100}), "And then with this chance, in percent.")
            .add("after", &PerkRule::after, figure({0, 10}), "Seconds until it acts.")
            .require("do", &PerkRule::effect, choice<game::Effect>(), "The effect.")
            .add("at", &PerkRule::at, choice<game::Spot>(), "Where it takes place.")
            .add("amount", &PerkRule::amount, figure({-100, 1000}), "How many, how far or how long.")
            .add("power", &PerkRule::power, figure({1, 10}), "The hits that it takes off a brick.")
            .add("pickup", &PerkRule::pickup, pickupName(), "What `give` and `drop` bring.")
            .kind();
    kind.parse = [parse = kind.parse](const Json& json) {
        const std::optional<PerkRule> rule = parse(json);
        if (rule) {
            requireItCanAct(*rule, json);
        }
        return rule;
    };
    return kind;
}

constexpr std::size_t kLongestTitle = 24;
constexpr std::size_t kLongestSentence = 160;

} // namespace

Kind<std::string> plainName() {
    constexpr std::size_t kLongestName = 40;
    const auto parse = [](const Json& json) -> std::optional<std::string> {
        const std::string name(json.is_string() ? trimmed(json.get_ref<const std::string&>()) : "");
        const bool isPlain =
            lowerCase(name).find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-_") == std::string::npos;
        return isPlain && !name.empty() && name.size() <= kLongestName ? std::optional(name) : std::nullopt;
    };
    return {tr("a name of up to {limit} letters from a to z, digits and dashes", kLongestName),
            {{"type", "string"}, {"pattern", "^[A-Za-z0-9_-]+$"}},
            parse,
            [](const std::string& name) { return Json(name); }};
}

Kind<game::Family> familyKind() {
    const Kind<std::uint32_t> tint = converted<std::uint32_t>(
        colour(),
        [](Colour given) {
            return static_cast<std::uint32_t>(given.red * 0x10000 + given.green * 0x100 + given.blue);
        },
        [](std::uint32_t bits) { return rgb(bits); });
    return Record<game::Family>()
        .add("title", &game::Family::title, shortText(kLongestTitle), "What players call it.")
        .add("color", &game::Family::colour, tint, "Of its cards, and of what its perks do.")
        .kind();
}

Kind<Perk> perkKind(Perk::Role role) {
    const Kind<std::vector<std::string>> names = oneOrMore(plainName(), kMaxListed);
    Record<Perk> record;
    record.add("title", &Perk::title, shortText(kLongestTitle), "What players call it; otherwise its name.")
        .require("text", &Perk::text, shortText(kLongestSentence),
                 "One sentence. {amount} and the like stand for its figures.")
        .add("boosts", &Perk::boosts, boosts(), "Numbers that it changes for as long as it is held.")
        .add("rules", &Perk::rules, oneOrMore(ruleKind(), game::kMaxPerkRules), "What it does, and when.")
        .add("icon", &Perk::icon, plainName(),
             "Another perk's icon; otherwise it has its own or its family's.");
    if (role == Perk::Role::perk) {
        record.require("family", &Perk::family, plainName(), "One of `families`.")
            .add("price", &Perk::price, shortText(kLongestSentence), "A sentence on its drawback.")
            .add("feat", &Perk::feat, plainName(),
                 "The feat that opens it; otherwise it is open from the start.")
            .add("with", &Perk::with, names, "Perks that it is good with.")
            .add("fuses", &Perk::fuses, names, "It is offered once all of these are held.")
            .add("feedsOn", &Perk::feedsOn, oneOrMore(choice<game::Effect>(), kMaxListed),
                 "It is offered only to a build that has one of these effects.");
    } else if (role == Perk::Role::curse) {
        record.add("reward", &Perk::reward, choice<game::Reward>(), "For clearing the level.");
    }
    return record.kind();
}

Kind<game::Feat> featKind() {
    return triggerRecord<game::Feat>()
        .require("text", &game::Feat::text, shortText(kLongestSentence), "One sentence.")
        .add("count", &game::Feat::count, wholeNumber(1, 1'000'000),
             "How often it must come about in one run.")
        .kind();
}

Kind<std::map<std::string, int>> perkLevels() {
    using Levels = std::map<std::string, int>;
    const Kind<int> level = wholeNumber(0, game::kMaxPerkLevel);
    const auto parse = [level](const Json& json) -> std::optional<Levels> {
        if (!json.is_object() || json.size() > game::kMaxPerks) {
            return std::nullopt;
        }
        Levels levels;
        for (const auto& [name, value] : json.get_ref<const Json::object_t&>()) {
            if (const int given = level.readAt(value, "." + name); given > 0) {
                levels[std::string(trimmed(name))] = given;
            }
        }
        return levels;
    };
    return {tr("perks with their levels, such as {{\"arc\": 2}}"),
            {{"type", "object"}, {"additionalProperties", level.schema}},
            parse,
            [](const Levels& levels) { return Json(levels); }};
}

} // namespace minipong::settings
