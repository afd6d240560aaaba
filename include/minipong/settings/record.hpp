#pragma once

#include "minipong/settings/kinds.hpp"

namespace minipong::settings {

/// Makes the kind of a struct from those of its members.
template <typename Whole>
class Record {
public:
    /// A member that is left out keeps the value that a new `Whole` has.
    template <typename Owner, typename Value>
    Record& add(const std::string& key, Value Owner::* member, Kind<Value> kind, const char* description) {
        schema_["properties"][key] = kind.schema;
        schema_["properties"][key]["description"] = description;
        const auto one = std::make_shared<const Kind<Value>>(std::move(kind));
        members_.push_back(
            {key, [=](const Json& json, Whole& whole) { whole.*member = one->readAt(json, "." + key); },
             [=](const Whole& whole) {
                 return whole.*member == Whole{}.*member ? Json() : one->write(whole.*member);
             }});
        return *this;
    }

    template <typename Owner, typename Value>
    Record& require(const std::string& key, Value Owner::* member, const Kind<Value>& kind,
                    const char* description) {
        add(key, member, kind, description);
        schema_["required"].push_back(key);
        members_.back().isRequired = true;
        members_.back().write = [member, write = kind.write](const Whole& whole) {
            return write(whole.*member);
        };
        return *this;
    }

    /// It passes over unknown keys, which warnOfUnknownMembers() finds.
    Kind<Whole> kind() const {
        const auto members = std::make_shared<const std::vector<Member>>(members_);
        return {tr("an object between {{ and }}"), schema_,
                [members](const Json& json) {
                    return json.is_object() ? std::optional(read(*members, json)) : std::nullopt;
                },
                [members](const Whole& whole) {
                    Json json = Json::object();
                    for (const Member& member : *members) {
                        if (Json value = member.write(whole); !value.is_null()) {
                            json[member.key] = std::move(value);
                        }
                    }
                    return json;
                }};
    }

private:
    struct Member {
        std::string key;
        std::function<void(const Json&, Whole&)> read;
        std::function<Json(const Whole&)> write;
        bool isRequired = false;
    };

    static Whole read(const std::vector<Member>& members, const Json& json) {
        Whole whole;
        for (const Member& member : members) {
            if (const Json* value = memberOf(json, member.key)) {
                member.read(*value, whole);
            } else if (member.isRequired) {
                throw BadValue(json, tr("an object that has \"{key}\"", member.key));
            }
        }
        return whole;
    }

    Json schema_{{"type", "object"}, {"additionalProperties", false}};
    std::vector<Member> members_;
};

} // namespace minipong::settings
