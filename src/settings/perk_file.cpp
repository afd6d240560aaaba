#include "minipong/settings/perk_file.hpp"

#include "minipong/base/citation.hpp"
#include "minipong/base/strings.hpp"
#include "minipong/settings/perk_kinds.hpp"
#include "minipong/settings/perk_words.hpp"

#include <fmt/format.h>

namespace minipong::settings {
namespace {

using Role = game::Perk::Role;

/// Of the perks in config/perks.json, as a failing test prints it. Players edit that file, so it cannot vouch
/// for itself.
constexpr std::string_view kStandardPerks = "e8f310b58e1c9b1f";

constexpr std::size_t kMaxFamilies = 20;

std::string sectionOf(Role role) {
    return std::array{"perks", "masteries", "curses", "steps"}.at(static_cast<std::size_t>(role));
}

struct PerkKinds {
    Kind<game::Family> family = familyKind();
    Kind<game::Perk> perk = perkKind(Role::perk);
    Kind<game::Perk> curse = perkKind(Role::curse);
    Kind<game::Perk> plain = perkKind(Role::step);
    Kind<game::Feat> feat = featKind();

    const Kind<game::Perk>& of(Role role) const {
        return role == Role::perk ? perk : (role == Role::curse ? curse : plain);
    }
};

const PerkKinds& perkKinds() {
    static const PerkKinds kKinds;
    return kKinds;
}

const Json& perkFileSchema() {
    const auto byName = [](const Json& entry) {
        return Json{{"type", "object"}, {"additionalProperties", entry}};
    };
    static const Json kSchema{{"$schema", "http://json-schema.org/draft-07/schema#"},
                              {"title", "MiniPong perks"},
                              {"type", "object"},
                              {"additionalProperties", false},
                              {"properties",
                               {{"$schema", {{"type", "string"}}},
                                {"families", byName(perkKinds().family.schema)},
                                {"perks", byName(perkKinds().perk.schema)},
                                {"masteries", byName(perkKinds().plain.schema)},
                                {"curses", byName(perkKinds().curse.schema)},
                                {"steps", listSchema(perkKinds().plain.schema, game::kSteps)},
                                {"feats", byName(perkKinds().feat.schema)}}}};
    return kSchema;
}

class PerkReader {
public:
    explicit PerkReader(Problems& problems) : problems_(&problems) {}

    /// `source` must outlast the reader.
    void read(const Json& document, const Source& source) {
        source_ = &source;
        if (!document.is_object()) {
            problems_->fail(citeKeys(source, {}).message(tr("perks must stand between {{ and }}")));
            return;
        }
        warnOfUnknownKeysIn(document, perkFileSchema(), "");
        readSection(document, "families", perkKinds().family, families_, kMaxFamilies,
                    [](auto& /*family*/) {});
        readSection(document, "feats", perkKinds().feat, feats_, game::kMaxFeats, [](auto& /*feat*/) {});
        for (const Role role : {Role::perk, Role::mastery, Role::curse}) {
            readSection(document, sectionOf(role), perkKinds().of(role), perks_, game::kMaxPerks,
                        [role](game::Perk& perk) {
                            perk.role = role;
                            perk.family = role == Role::mastery ? perk.name : perk.family;
                        });
        }
        if (const Json* steps = memberOf(document, "steps")) {
            attempt("steps", [&] { steps_ = listOf(perkKinds().plain, game::kSteps).read(*steps); });
        }
    }

    game::PerkBook finish() {
        game::PerkBook::Contents book;
        Json json = Json::object();
        for (const auto& [key, family] : families_) {
            book.families.push_back(family.value);
            json["families"][family.value.name] = perkKinds().family.write(family.value);
        }
        for (const auto& [key, feat] : feats_) {
            book.feats.push_back(feat.value);
            json["feats"][feat.value.name] = perkKinds().feat.write(feat.value);
        }
        for (auto& [key, entry] : perks_) {
            game::Perk& perk = entry.value;
            if (link(entry)) {
                book.perks.push_back(perk);
                json[sectionOf(perk.role)][perk.name] = perkKinds().of(perk.role).write(perk);
            }
        }
        for (int step = 0; game::Perk& perk : steps_) {
            perk.name = game::nameOfStep(++step);
            perk.role = Role::step;
            book.perks.push_back(perk);
            json["steps"].push_back(perkKinds().plain.write(perk));
        }
        book.json = toText(json);
        book.fingerprint = fingerprint(book.json);
        return game::PerkBook(std::move(book));
    }

private:
    template <typename Value>
    struct Entry {
        Value value;
        const Source* source = nullptr;
        std::string path;
    };
    /// By name in lower case.
    template <typename Value>
    using Entries = std::map<std::string, Entry<Value>>;

    void attempt(const std::string& path, const std::function<void()>& reading) {
        try {
            reading();
        } catch (const BadValue& bad) {
            // Each citation reads the whole text.
            const Citation citation =
                problems_->isFull() ? Citation{} : citeKeys(*source_, {path + bad.within});
            problems_->fail(bad.describe(citation.place, path) + citation.lines);
        }
    }

    template <typename Value, typename Finish>
    void readSection(const Json& document, const std::string& section, const Kind<Value>& kind,
                     Entries<Value>& entries, std::size_t limit, Finish complete) {
        const Json* given = memberOf(document, section);
        if (given == nullptr) {
            return;
        }
        attempt(section, [&] {
            if (!given->is_object() || given->size() > limit) {
                throw BadValue(*given, tr("up to {limit} named entries between {{ and }}", limit));
            }
            for (const auto& [key, json] : given->get_ref<const Json::object_t&>()) {
                const std::string path = fmt::format("{}.{}", section, key);
                attempt(path, [&] {
                    // One that replaces another takes its spelling, which others refer to.
                    const auto replaced = entries.find(lowerCase(trimmed(key)));
                    const std::string name =
                        replaced != entries.end() ? replaced->second.value.name : plainName().read(key);
                    if (replaced != entries.end() && !isWithin(replaced->second.path, section)) {
                        throw BadValue(key,
                                       tr("another name, since {other} has this one", replaced->second.path));
                    }
                    Value value = kind.read(json);
                    value.name = name;
                    complete(value);
                    if (entries.size() >= limit && replaced == entries.end()) {
                        throw BadValue(key,
                                       tr("one of the {limit} that there are, which is the limit", limit));
                    }
                    entries[lowerCase(name)] = {std::move(value), source_, path};
                });
            }
        });
    }

    void warnOfUnknownKeysIn(const Json& json, const Json& schema, const std::string& path) {
        if (schema.contains("anyOf")) {
            warnOfUnknownKeysIn(json, json.is_array() ? schema["anyOf"].back() : schema["anyOf"].front(),
                                path);
        }
        for (std::size_t index = 0; json.is_array() && schema.contains("items") && index < json.size();
             ++index) {
            warnOfUnknownKeysIn(json[index], schema["items"], fmt::format("{}[{}]", path, index));
        }
        if (!json.is_object() || !schema.contains("additionalProperties")) {
            return;
        }
        for (const auto& [key, value] : json.get_ref<const Json::object_t&>()) {
            const std::string inner = path.empty() ? key : fmt::format("{}.{}", path, key);
            const Json* known = schema.contains("properties") ? memberOf(schema["properties"], key)
                                                              : &schema["additionalProperties"];
            if (known != nullptr) {
                warnOfUnknownKeysIn(value, *known, inner);
            } else if (!problems_->isFull()) {
                std::vector<std::string> keys;
                for (const auto& property : schema["properties"].items()) {
                    keys.push_back(property.key());
                }
                const std::optional<std::string> meant = nearestOf(key, keys);
                problems_->warn(citeKeys(*source_, {inner})
                                    .message(meant ? tr("unknown key {key}; did you mean \"{suggestion}\"?",
                                                        excerptOf(inner), *meant)
                                                   : tr("unknown key {key}", excerptOf(inner))));
            }
        }
    }

    /// Spells `name` as its entry does. Returns false, and says so, if there is none.
    template <typename Value>
    bool find(std::string& name, const Entries<Value>& entries, const Entry<game::Perk>& user,
              const char* key, Severity severity) {
        if (const auto found = entries.find(lowerCase(name)); found != entries.end()) {
            name = found->second.value.name;
            return true;
        }
        std::vector<std::string> names;
        names.reserve(entries.size());
        for (const auto& [lower, entry] : entries) {
            names.push_back(entry.value.name);
        }
        const std::string path = fmt::format("{}.{}", user.path, key);
        const Citation citation = problems_->isFull() ? Citation{} : citeKeys(*user.source, {path});
        problems_->add({severity, citation.message(unknownName(path, name, names))});
        return false;
    }

    /// Returns false if it cannot be used.
    bool link(Entry<game::Perk>& entry) {
        game::Perk& perk = entry.value;
        for (const auto& [key, names] : {std::pair{"with", &perk.with}, {"fuses", &perk.fuses}}) {
            for (std::string& name : *names) {
                find(name, perks_, entry, key, Severity::warning);
            }
        }
        for (const auto& [key, sentence] : {std::pair{".text", &perk.text}, {".price", &perk.price}}) {
            if (const std::optional<std::string> place = placeWithoutFigure(perk, *sentence);
                place && !problems_->isFull()) {
                problems_->warn(
                    citeKeys(*entry.source, {entry.path + key})
                        .message(tr("{key} asks for the figure {place}, which this perk does not have",
                                    entry.path + key, excerptOf(*place))));
            }
        }
        const bool isSound =
            (perk.role == Role::curse || find(perk.family, families_, entry, "family", Severity::error)) &&
            (perk.feat.empty() || find(perk.feat, feats_, entry, "feat", Severity::error));
        if (perk.role == Role::mastery) {
            perk.name = perk.family;
        }
        return isSound;
    }

    Problems* problems_;
    const Source* source_ = nullptr;
    Entries<game::Family> families_;
    Entries<game::Feat> feats_;
    Entries<game::Perk> perks_;
    std::vector<game::Perk> steps_;
};

} // namespace

game::PerkBook readPerks(std::span<const Source> sources, Problems& problems) {
    PerkReader reader(problems);
    for (const Source& source : sources) {
        try {
            reader.read(parseJson(source, problems), source);
        } catch (const FileError& error) {
            problems.fail(messageOf(error));
        }
    }
    return reader.finish();
}

game::PerkBook storedPerks(const Json& document) {
    Problems problems;
    const Source source{"perks", ""};
    PerkReader reader(problems);
    reader.read(document, source);
    game::PerkBook book = reader.finish();
    if (problems.hasErrors()) {
        throw Error(problems.all().front().message);
    }
    return book;
}

bool isStandard(const game::PerkBook& book) {
    return book->fingerprint == kStandardPerks;
}

std::string perkSchema() {
    return toText(perkFileSchema(), 1) + "\n";
}

const game::PerkBook& PerkFiles::book(Problems& problems) {
    if (!problems_) {
        Problems found;
        std::vector<Source> sources;
        for (const Path& path : paths_) {
            try {
                if (std::error_code unreadable; &path == paths_.data() || exists(path, unreadable)) {
                    sources.push_back(readFile(path));
                }
            } catch (const FileError& error) {
                found.fail(messageOf(error));
            }
        }
        game::PerkBook read = readPerks(sources, found);
        if (book_.isEmpty() || !found.hasErrors()) {
            book_ = std::move(read);
        }
        problems_ = std::move(found);
    }
    for (const Problem& problem : problems_->all()) {
        problems.add(problem);
    }
    return book_;
}

} // namespace minipong::settings
