//===- Print.cpp - A kernel's printf --------------------------------------===//

#include "runtime/cpu/Print.h"
#include "runtime/cpu/Mapping.h"
#include <cstdio>
#include <cstring>
#include <mutex>
#include <string_view>

namespace {

class Printer {
public:
  explicit Printer(const char *Values) : Values(Values) {}

  /// Appends one conversion, and returns the format after it.
  const char *convert(const char *Start);

  std::string Text;
  int Taken = 0;

private:
  template <typename T> T take() {
    Offset = lanecc::cpu::roundUp(Offset, sizeof(T));
    T Value;
    std::memcpy(static_cast<void *>(&Value), Values + Offset, sizeof(T));
    Offset += sizeof(T);
    ++Taken;
    return Value;
  }

  template <typename T> void append(const std::string &Specifier, T Value) {
    int Size = std::snprintf(nullptr, 0, Specifier.c_str(), Value);
    if (Size <= 0)
      return;
    Text.resize(Text.size() + Size);
    std::snprintf(&Text[Text.size() - Size], Size + 1, Specifier.c_str(),
                  Value);
  }

  const char *Values;
  uint64_t Offset = 0;
};

struct Backlog {
  std::mutex Lock;
  std::string Text;
};

} // namespace

static constexpr size_t LongestBacklog = 1 << 20;

/// It is never destroyed, since static destructors may launch.
static Backlog &backlog() {
  static auto *Instance = new Backlog;
  return *Instance;
}

const char *Printer::convert(const char *Start) {
  const char *At = Start + 1;
  std::string Specifier = "%";
  for (; *At && std::strchr("-+ #0123456789.*", *At); ++At) {
    int Given = *At == '*' ? take<int>() : 0;
    // A negative precision stands for none.
    if (Given < 0 && Specifier.ends_with('.'))
      Specifier.pop_back();
    else
      Specifier += *At == '*' ? std::to_string(Given) : std::string(1, *At);
  }
  const std::string_view Length(At, std::strspn(At, "hlzjt"));
  At += Length.size();
  const char Conversion = *At;
  auto IsOneOf = [&](std::string_view Set) { return Set.contains(Conversion); };

  if (Conversion == '%')
    Text += '%';
  else if (IsOneOf("fFeEgGaA"))
    append(Specifier + Conversion, take<double>());
  else if (IsOneOf("sp"))
    append(Specifier + Conversion, take<const char *>());
  else if (IsOneOf("diouxX") && Length.find_first_not_of('h') != Length.npos)
    append(Specifier + "ll" + Conversion, take<long long>());
  else if (IsOneOf("diouxXc"))
    append(Specifier.append(Conversion == 'c' ? "" : Length) + Conversion,
           take<int>());
  else
    Text.append(Start, Conversion ? At + 1 : At);
  return Conversion ? At + 1 : At;
}

int lanecc::cpu::print(const char *Format, const char *Values) {
  if (!Format)
    return -1;
  Printer Out(Values);
  while (*Format) {
    if (*Format == '%')
      Format = Out.convert(Format);
    else
      Out.Text += *Format++;
  }
  std::unique_lock Held(backlog().Lock);
  if (backlog().Text.append(Out.Text).size() > LongestBacklog) {
    Held.unlock();
    flushPrinted();
  }
  return Out.Taken;
}

void lanecc::cpu::flushPrinted() {
  auto &[Lock, Text] = backlog();
  const std::lock_guard Held(Lock);
  if (Text.empty())
    return;
  std::fwrite(Text.data(), 1, Text.size(), stdout);
  std::fflush(stdout);
  Text.clear();
}
