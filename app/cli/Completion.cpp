#include "cli/Completion.h"

#include "base/Shell.h"

#include <QMap>

namespace pw::cli {
namespace {

/// The values that the table knows an option to take: the output formats, or a value name such as "html|markdown".
QStringList choicesOf(const Command &command, const Option &option)
{
    if (option.names().contains("output"))
        return command.outputFormats;
    const QString name = option.valueName();
    return name.contains(u'|') && name.isLower() ? name.split(u'|') : QStringList();
}

/// For the words typed so far, the words that can follow: "" gives "preview", and "preview" gives "pod".
QMap<QString, QStringList> nextWords(const Commands &commands)
{
    QMap<QString, QStringList> next;
    for (const Command &command : commands) {
        next[{}] << command.name.section(u' ', 0, 0);
        if (command.name.contains(u' '))
            next[command.name.section(u' ', 0, 0)] << command.name.section(u' ', 1);
    }
    next[{}].removeDuplicates();
    return next;
}

} // namespace

QString bashCompletion(const Commands &commands)
{
    QString values;
    QString options;
    for (const Command &command : commands) {
        QStringList all;
        for (const Option &option : command.allOptions()) {
            all << spellingsOf(option);
            for (const QString &spelling : choicesOf(command, option).isEmpty() ? QStringList() : spellingsOf(option)) {
                values += QString("    '%1 '*%2' ') words='%3' ;;\n")
                              .arg(command.name, spelling, choicesOf(command, option).join(u' '));
            }
        }
        options += QString("    '%1 '*) options='%2' ;;\n").arg(command.name, all.join(u' '));
    }
    const QMap<QString, QStringList> next = nextWords(commands);
    for (const auto &[typed, words] : next.asKeyValueRange())
        values += QString("    '%1 ') words='%2' ;;\n").arg(typed, words.join(u' '));
    return R"sh(# shellcheck shell=bash
_podwright_cli() {
  local typed="${COMP_WORDS[*]:1:COMP_CWORD-1} " current=${COMP_WORDS[COMP_CWORD]} words='' options='--help --version'
  case $typed in
)sh" + values
           + "  esac\n  case $typed in\n" + options + R"sh(  esac
  [[ $current != -* ]] || words=$options
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
}
complete -o default -F _podwright_cli podwright-cli
)sh";
}

QString zshCompletion(const Commands &commands)
{
    QString cases;
    for (const Command &command : commands) {
        cases += QString("  '%1 '*)\n    shift %2 words; ((CURRENT -= %2))\n    _arguments")
                     .arg(command.name)
                     .arg(command.name.count(u' ') + 1);
        for (const Option &option : command.allOptions()) {
            const QStringList choices = choicesOf(command, option);
            const QString value = option.valueName().isEmpty()
                                      ? QString()
                                      : ":value:" + (choices.isEmpty() ? "_files" : u'(' + choices.join(u' ') + u')');
            const QString help = option.description().replace(u'[', "\\[").replace(u']', "\\]");
            for (const QString &spelling : spellingsOf(option))
                cases += " \\\n      " + shellQuoted(u'*' + spelling + u'[' + help + u']' + value);
        }
        cases += " '*:file:_files' ;;\n";
    }
    QString words;
    const QMap<QString, QStringList> next = nextWords(commands);
    for (const auto &[typed, following] : next.asKeyValueRange())
        words += QString("  '%1 ') compadd %2 ;;\n").arg(typed, following.join(u' '));
    return "#compdef podwright-cli\ncase \"${words[2,CURRENT-1]} \" in\n" + words + cases + "esac\n";
}

QString fishCompletion(const Commands &commands)
{
    const auto quoted = [](QString text) { return u'\'' + text.replace(u'\\', "\\\\").replace(u'\'', "\\'") + u'\''; };
    QString script;
    for (const Command &command : commands) {
        const QStringList words = command.name.split(u' ');
        const QString before = words.size() == 1 ? "__fish_is_nth_token 1"
                                                 : "__fish_is_nth_token 2; and __fish_seen_subcommand_from " + words[0];
        script += QString("complete -c podwright-cli -f -n '%1' -a %2 -d %3\n")
                      .arg(before, words.last(), quoted(command.summary));
        if (words.size() > 1)
            script += "complete -c podwright-cli -f -n '__fish_is_nth_token 1' -a " + words[0] + u'\n';
        for (const Option &option : command.allOptions()) {
            script += "complete -c podwright-cli -n '__fish_seen_subcommand_from "
                      + words.join("; and __fish_seen_subcommand_from ") + u'\'';
            for (const QString &name : option.names())
                script += (name.size() == 1 ? " -s " : " -l ") + name;
            if (const QStringList choices = choicesOf(command, option); !choices.isEmpty())
                script += " -x -a " + quoted(choices.join(u' '));
            else if (!option.valueName().isEmpty())
                script += " -r";
            script += " -d " + quoted(option.description()) + u'\n';
        }
    }
    return script;
}

} // namespace pw::cli
