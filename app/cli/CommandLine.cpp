#include "cli/CommandLine.h"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

#include <algorithm>
#include <map>

namespace pw::cli {
namespace {

/// CLI11 takes the next argument after `--name=`, keeps the sign of `-o=json`, and ends a subcommand at `++`.
/// A NUL, which no argument can hold, keeps it from each of these, and unguarded() takes it out again.
std::string guarded(QString argument)
{
    if (argument.startsWith(u'-') && argument.indexOf(u'=') == 2)
        argument.insert(2, QChar::Null);
    else if (argument == u"++" || (argument.startsWith(u"--") && argument.endsWith(u'=')))
        argument.append(QChar::Null);
    return argument.toStdString();
}

QString unguarded(const std::string &result)
{
    QString text = QString::fromStdString(result);
    return (text.startsWith(QChar::Null) ? text.mid(2) : text).remove(QChar::Null);
}

void declareOption(CLI::App &app, const QString &name, bool takesValue)
{
    const std::string spellings = (name.size() == 1 ? u'-' + name + ",--" + name : "--" + name).toStdString();
    CLI::Option *option = takesValue ? app.add_option(spellings) : app.add_flag(spellings);
    option->take_all();
}

/// The tree of subcommands. The root and the groups know every option, for those that stand before a command's last
/// word.
class CommandTree {
public:
    explicit CommandTree(const Commands &commands)
    {
        m_root.set_help_flag();
        m_root.allow_extras()->require_subcommand(0, 1);
        for (const Command &command : commands) {
            addCommand(command);
            for (const Option &option : command.allOptions()) {
                for (const QString &name : option.names())
                    m_takesValue[name] |= !option.valueName().isEmpty();
            }
        }
        declareEveryOption(m_root);
    }

    CommandLine parse(const QStringList &arguments)
    {
        std::transform(arguments.rbegin(), arguments.rend(), std::back_inserter(m_unread), guarded);
        try {
            m_root.parse(m_unread);
        } catch (const CLI::ParseError &) {
            // Extras are allowed and nothing is converted, so only the last option can be at fault.
            note(CommandLine::Mistake::MissingValue, arguments.last());
        }
        for (const CLI::App *app : m_entered)
            collect(*app);
        return m_line;
    }

private:
    void declareEveryOption(CLI::App &app) const
    {
        for (const auto &[name, takesValue] : m_takesValue)
            declareOption(app, name, takesValue);
    }

    void addCommand(const Command &command)
    {
        const QStringList words = command.name.split(u' ');
        CLI::App &parent = words.size() == 1 ? m_root : groupNamed(words.first());
        CLI::App *app = parent.add_subcommand(words.last().toStdString());
        // Only the command that is run needs its options, and declaring all would slow every start.
        app->preparse_callback([this, app, &command](size_t unread) { choose(*app, command, unread); });
    }

    CLI::App &groupNamed(const QString &word)
    {
        CLI::App *&group = m_groups[word];
        if (group != nullptr)
            return *group;
        group = m_root.add_subcommand(word.toStdString())->require_subcommand(0, 1);
        group->preparse_callback([this, group](size_t) {
            m_entered.push_back(group);
            declareEveryOption(*group);
        });
        // A subcommand ends at `--` unless it awaits an operand, so it awaits one that nothing can be.
        group->validate_positionals()->add_option("none")->check([](const std::string &) { return "no"; });
        return *group;
    }

    void choose(CLI::App &app, const Command &command, size_t unread)
    {
        m_entered.push_back(&app);
        m_line.isCommand = true;
        for (const Option &option : command.allOptions()) {
            for (const QString &name : option.names())
                declareOption(app, name, !option.valueName().isEmpty());
        }
        // A fixed count, since an open one splits `[a,b]` at its commas. dispatch() counts the operands.
        app.add_option("operands")->expected(static_cast<int>(unread) + 1)->take_all();
        if (std::ranges::count(m_root.remaining(true), "--") > 0)
            m_unread.emplace_back("--");
    }

    void collect(const CLI::App &app)
    {
        if (&app != &m_root)
            m_line.words << QString::fromStdString(app.get_name());
        std::map<const CLI::Option *, size_t> taken;
        for (const CLI::Option *option : app.parse_order()) {
            const std::string &result = option->results()[taken[option]++];
            if (option->get_positional()) {
                m_line.operands << unguarded(result);
                continue;
            }
            const QString name = QString::fromStdString(option->get_lnames().front());
            const bool isFlag = option->get_items_expected_max() == 0;
            if (isFlag && result != "true")
                note(CommandLine::Mistake::UnexpectedValue, "--" + name);
            m_line.options.push_back({name, isFlag ? std::nullopt : std::optional(unguarded(result))});
        }
        for (const std::string &extra : app.remaining()) {
            if (const QString text = unguarded(extra); !text.startsWith(u'-')) {
                m_line.words << text;
                m_line.isCommand = false;
            } else if (text != u"--") {
                note(CommandLine::Mistake::UnknownOption, text.section(u'=', 0, 0));
            }
        }
    }

    void note(CommandLine::Mistake mistake, const QString &argument)
    {
        if (m_line.mistake)
            return;
        m_line.mistake = mistake;
        m_line.mistaken = argument;
    }

    CLI::App m_root;
    std::map<QString, CLI::App *> m_groups;
    std::map<QString, bool> m_takesValue{{"version", false}};
    /// The root, and the subcommands that the arguments have named.
    std::vector<const CLI::App *> m_entered{&m_root};
    /// Last first, as CLI11 wants them.
    std::vector<std::string> m_unread;
    CommandLine m_line;
};

} // namespace

bool CommandLine::has(const QStringList &names) const
{
    return std::ranges::any_of(options, [&](const Given &given) { return names.contains(given.name); });
}

QStringList CommandLine::valuesOf(const QStringList &names) const
{
    QStringList values;
    for (const Given &given : options) {
        if (given.value && names.contains(given.name))
            values << *given.value;
    }
    return values;
}

QString CommandLine::outputFormat() const
{
    const QStringList formats = valuesOf({"o", "output"});
    return formats.isEmpty() ? QString() : formats.last();
}

bool CommandLine::asksForJson() const
{
    // The schema is JSON even as text.
    return outputFormat() == u"json" || outputFormat() == u"sarif" || (words.value(0) == u"schema" && !asksForHelp());
}

CommandLine parseCommandLine(const Commands &commands, const QStringList &arguments)
{
    return CommandTree(commands).parse(arguments.mid(1));
}

} // namespace pw::cli
