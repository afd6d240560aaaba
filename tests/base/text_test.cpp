#include "minipong/base/language.hpp"
#include "minipong/base/utf8.hpp"

#include "support/catch.hpp"

#include <map>

using namespace minipong;

namespace {

/// Three forms of the plural, its own marks in numbers, and another order of words.
Language polish() {
    return Language([](const Phrase& phrase, std::int64_t count) -> std::optional<std::string> {
        const std::map<std::string, std::vector<std::string>> forms{
            {"|{count} ball", {"{count} piłka", "{count} piłki", "{count} piłek"}},
            {"|{first} beats {second}", {"{second} przegrywa z {first}"}},
            {"|Broken {name}", {"{nazwa} {name"}},
            {"key|Back", {"Wstecz"}},
            {"between thousands|,", {" "}},
            {"decimal point|.", {","}}};
        const auto found = forms.find(std::string(phrase.context) + "|" + phrase.english);
        const bool isFew = count % 10 >= 2 && count % 10 <= 4 && count / 10 % 10 != 1;
        return found == forms.end() ? std::nullopt
                                    : std::optional(found->second.at(count == 1 ? 0 : (isFew ? 1 : 2)));
    });
}

Text balls(int count) {
    return trn("{count} ball", "{count} balls", count);
}

} // namespace

TEST_CASE("One text is said in whichever language is asked for, with its plural forms and numbers") {
    CHECK(balls(1).english() == "1 ball");
    CHECK(balls(0).english() == "0 balls");
    CHECK(balls(12'000).english() == "12,000 balls");
    CHECK(polish().say(balls(1)) == "1 piłka");
    CHECK(polish().say(balls(22)) == "22 piłki");
    CHECK(polish().say(balls(12'000)) == "12 000 piłek");
    CHECK(polish().say(decimal(-123456.78, 1)) == "-123 456,8");
    CHECK(polish().say(tr("line {line}", 1234.5)) == "line 1234.5");
}

TEST_CASE("Places go by name, and may hold other texts") {
    CHECK(polish().say(tr("{first} beats {second}", balls(2), "Owl")) == "Owl przegrywa z 2 piłki");
    CHECK(tr("{a}.{b} for {a},{b} {{x}}", 1, 5).english() == "1.5 for 1,5 {x}");
    CHECK(polish().say(Phrase("key", "Back") + " " + tr("Back")) == "Wstecz Back");
}

TEST_CASE("Players' text is neither translated nor searched for places, and a bad translation does no harm") {
    CHECK(polish().say(tr("{first} beats {second}", "{second}", "{count} ball")) ==
          "{count} ball przegrywa z {second}");
    CHECK(polish().say(tr("Broken {name}", "x")) == "{nazwa} {name");
}

TEST_CASE(
    "Bytes that are not UTF-8 are replaced, also at the very end, and texts are cut between characters") {
    CHECK(asUtf8("a\xFF"
                 "b\xE6\x97") == "a\uFFFDb\uFFFD");
    CHECK(encode(decode("ä日𝄞")) == "ä日𝄞");
    CHECK(shortened(encode(std::u32string(61, U'日'))) == encode(std::u32string(60, U'日')) + "…");
}
