<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de_DE" sourcelanguage="en">
<context>
    <name>Resources</name>
    <message>
        <source>Reading files</source>
        <translation>Dateien lesen</translation>
    </message>
    <message>
        <source>Helm cannot read the file. Nothing else is checked until it can.</source>
        <translation>Helm kann die Datei nicht lesen. Solange das so ist, wird nichts weiter geprüft.</translation>
    </message>
    <message>
        <source>A --set flag cannot be read, or reaches through a value that is not a map or a list.</source>
        <translation>Ein --set-Flag ist nicht lesbar oder führt durch einen Wert, der weder Map noch Liste ist.</translation>
    </message>
    <message>
        <source>The file is past one of the limits on size, nesting and aliases that keep time and memory bounded.</source>
        <translation>Die Datei überschreitet eine der Grenzen für Größe, Verschachtelung und Aliasse, die Zeit und Speicher beschränken.</translation>
    </message>
    <message>
        <source>Text from a web page often brings non-breaking spaces, curly quotes and long dashes. YAML takes them for part of a key or value.</source>
        <translation>Text von Webseiten enthält oft geschützte Leerzeichen, typografische Anführungszeichen und Gedankenstriche. YAML hält sie für einen Teil des Schlüssels oder Werts.</translation>
    </message>
    <message>
        <source>Windows PowerShell writes UTF-16 when it redirects output. Helm 3 reads such a file; Helm 4 does not.</source>
        <translation>Windows PowerShell schreibt umgeleitete Ausgaben in UTF-16. Helm 3 liest solche Dateien, Helm 4 nicht.</translation>
    </message>
    <message>
        <source>Helm 4 layers the --- documents of one file. Helm 3 reads only the first. Podwright follows Helm 4.</source>
        <translation>Helm 4 legt die mit --- getrennten Dokumente einer Datei übereinander. Helm 3 liest nur das erste. Podwright folgt Helm 4.</translation>
    </message>
    <message>
        <source>When a map has a key twice, Helm keeps the last one whole and drops the first.</source>
        <translation>Steht ein Schlüssel zweimal in einer Map, behält Helm den letzten ganz und verwirft den ersten.</translation>
    </message>
    <message>
        <source>Helm merges maps from several files but replaces lists, so a later list drops the items of an earlier one.</source>
        <translation>Helm führt Maps aus mehreren Dateien zusammen, ersetzt aber Listen. Eine spätere Liste verwirft also die Einträge einer früheren.</translation>
    </message>
    <message>
        <source>The first line of helm get values is a heading, not a key. It does no harm.</source>
        <translation>Die erste Zeile von helm get values ist eine Überschrift, kein Schlüssel. Sie schadet nicht.</translation>
    </message>
    <message>
        <source>Helm reads YAML 1.1, where yes, off, 010 and 1.10 are booleans and numbers, and prints a million as 1e+06. Quotes keep text as it is.</source>
        <translation>Helm liest YAML 1.1, wo yes, off, 010 und 1.10 Booleans und Zahlen sind, und gibt eine Million als 1e+06 aus. In Anführungszeichen bleibt Text unverändert.</translation>
    </message>
    <message>
        <source>Chart version</source>
        <translation>Chart-Version</translation>
    </message>
    <message>
        <source>All keys are of the flat 0.x layout, so the file is read as chart 0.9.2 reads it. A 1.x chart would ignore every one.</source>
        <translation>Alle Schlüssel folgen dem flachen 0.x-Aufbau, daher wird die Datei wie von Chart 0.9.2 gelesen. Ein 1.x-Chart würde sie alle ignorieren.</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>The chart has no schema, so Helm accepts any key and ignores those that no template reads.</source>
        <translation>Das Chart hat kein Schema. Helm akzeptiert daher jeden Schlüssel und ignoriert die, die kein Template liest.</translation>
    </message>
    <message>
        <source>The key differs from one of the chart&apos;s only in case, dashes or underscores, and is ignored.</source>
        <translation>Der Schlüssel weicht nur in Groß-/Kleinschreibung, Binde- oder Unterstrichen von einem des Charts ab und wird ignoriert.</translation>
    </message>
    <message>
        <source>The chart reads a key of this name, but at another place. Usually the indentation is wrong.</source>
        <translation>Das Chart liest einen Schlüssel dieses Namens, aber an anderer Stelle. Meist stimmt die Einrückung nicht.</translation>
    </message>
    <message>
        <source>A path with dots works in --set. In a file it is a single key that the chart does not read.</source>
        <translation>Ein Pfad mit Punkten funktioniert in --set. In einer Datei ist er ein einzelner Schlüssel, den das Chart nicht liest.</translation>
    </message>
    <message>
        <source>A key of the 0.x charts, which 1.x charts ignore. Migrating the file converts them all.</source>
        <translation>Ein Schlüssel der 0.x-Charts, den 1.x-Charts ignorieren. Das Migrieren der Datei wandelt alle um.</translation>
    </message>
    <message>
        <source>A key of the 1.x charts, which 0.x charts ignore.</source>
        <translation>Ein Schlüssel der 1.x-Charts, den 0.x-Charts ignorieren.</translation>
    </message>
    <message>
        <source>The key came with a later chart than the chosen one, which ignores it.</source>
        <translation>Den Schlüssel gibt es erst in einem späteren Chart. Das gewählte ignoriert ihn.</translation>
    </message>
    <message>
        <source>The key appears in the chart&apos;s defaults or in guides, but no template reads it.</source>
        <translation>Der Schlüssel steht in den Standardwerten des Charts oder in Anleitungen, aber kein Template liest ihn.</translation>
    </message>
    <message>
        <source>A key with nothing after it is null, and null deletes a default.</source>
        <translation>Ein Schlüssel ohne Wert ist null, und null löscht einen Standardwert.</translation>
    </message>
    <message>
        <source>The setting counts only when another one is on, or on another provider.</source>
        <translation>Die Einstellung wirkt nur zusammen mit einer anderen oder bei einem anderen Anbieter.</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Werte</translation>
    </message>
    <message>
        <source>The chart refuses to render without this value. An overlay can leave it to another file or to --set.</source>
        <translation>Ohne diesen Wert lässt sich das Chart nicht rendern. Ein Overlay kann ihn einer anderen Datei oder --set überlassen.</translation>
    </message>
    <message>
        <source>An empty or null section deletes the chart&apos;s defaults below it, and templates that read them fail.</source>
        <translation>Ist ein Abschnitt leer oder null, löscht er die Standardwerte darunter, und Templates, die sie lesen, schlagen fehl.</translation>
    </message>
    <message>
        <source>The chart refuses to render with this value.</source>
        <translation>Mit diesem Wert lässt sich das Chart nicht rendern.</translation>
    </message>
    <message>
        <source>The value is a list where a map belongs, text where a number belongs, or the like.</source>
        <translation>Der Wert ist eine Liste statt einer Map, Text statt einer Zahl oder Ähnliches.</translation>
    </message>
    <message>
        <source>Templates take any text for true, so a quoted false switches a feature on.</source>
        <translation>Für Templates gilt jeder Text als wahr. Ein false in Anführungszeichen schaltet die Funktion also ein.</translation>
    </message>
    <message>
        <source>Helm installs a bundled chart unless its condition is the boolean false.</source>
        <translation>Helm installiert ein mitgeliefertes Chart, sofern dessen Bedingung nicht der Boolean false ist.</translation>
    </message>
    <message>
        <source>The key takes one of a few exact values.</source>
        <translation>Der Schlüssel erlaubt nur wenige, genau festgelegte Werte.</translation>
    </message>
    <message>
        <source>Durations are Go&apos;s, such as 90s, 10m or 1h30m.</source>
        <translation>Zeitspannen schreibt man wie in Go, etwa 90s, 10m oder 1h30m.</translation>
    </message>
    <message>
        <source>Kubernetes refuses this name, key or path.</source>
        <translation>Kubernetes lehnt diesen Namen, Schlüssel oder Pfad ab.</translation>
    </message>
    <message>
        <source>White space inside the quotes becomes part of the value.</source>
        <translation>Leerraum innerhalb der Anführungszeichen wird Teil des Werts.</translation>
    </message>
    <message>
        <source>A value from a guide or a masked export has not been replaced.</source>
        <translation>Ein Wert aus einer Anleitung oder einem maskierten Export wurde nicht ersetzt.</translation>
    </message>
    <message>
        <source>Neither Helm nor the chart expands shell variables or templates in values.</source>
        <translation>Weder Helm noch das Chart lösen Shell-Variablen oder Templates in Werten auf.</translation>
    </message>
    <message>
        <source>Identity and provider</source>
        <translation>Identität und Anbieter</translation>
    </message>
    <message>
        <source>The chart compares the provider with aws, azure, gcp and generic exactly. Anything else renders without that provider&apos;s patches.</source>
        <translation>Das Chart vergleicht den Anbieter exakt mit aws, azure, gcp und generic. Alles andere wird ohne die Patches des Anbieters gerendert.</translation>
    </message>
    <message>
        <source>The operator registers as one cloud resource, whose ID starts with cldrsrc_.</source>
        <translation>Der Operator registriert sich als eine Cloud-Ressource, deren ID mit cldrsrc_ beginnt.</translation>
    </message>
    <message>
        <source>The operator&apos;s identity is a role ARN on AWS, a service account&apos;s email on Google Cloud and a client ID on Azure.</source>
        <translation>Die Identität des Operators ist auf AWS ein Rollen-ARN, auf Google Cloud die E-Mail-Adresse eines Service-Accounts und auf Azure eine Client-ID.</translation>
    </message>
    <message>
        <source>The operator needs a cloud identity or a CLI token to sign in to the control plane.</source>
        <translation>Der Operator braucht eine Cloud-Identität oder ein CLI-Token, um sich an der Control Plane anzumelden.</translation>
    </message>
    <message>
        <source>A token or key has something around it, or is not encoded as the chart expects.</source>
        <translation>Ein Token oder Schlüssel ist von weiteren Zeichen umgeben oder anders kodiert, als das Chart erwartet.</translation>
    </message>
    <message>
        <source>An AWS region looks like us-west-2. A zone or a display name does not work.</source>
        <translation>Eine AWS-Region sieht aus wie us-west-2. Eine Zone oder ein Anzeigename funktioniert nicht.</translation>
    </message>
    <message>
        <source>The chart appends paths to this URL, so it is a scheme and a host only. Clouds made in Azure have a control plane of their own.</source>
        <translation>Das Chart hängt Pfade an diese URL an, daher besteht sie nur aus Schema und Host. In Azure erstellte Clouds haben eine eigene Control Plane.</translation>
    </message>
    <message>
        <source>On AKS the operator asks Microsoft Entra for a token with this scope.</source>
        <translation>Auf AKS fordert der Operator bei Microsoft Entra ein Token mit diesem Scope an.</translation>
    </message>
    <message>
        <source>Networking</source>
        <translation>Netzwerk</translation>
    </message>
    <message>
        <source>Addresses go into DNS records, so they are bare host names or IP addresses.</source>
        <translation>Adressen landen in DNS-Einträgen und sind daher reine Hostnamen oder IP-Adressen.</translation>
    </message>
    <message>
        <source>To route through a gateway, the operator needs its name and its address.</source>
        <translation>Für das Routing über ein Gateway braucht der Operator dessen Namen und Adresse.</translation>
    </message>
    <message>
        <source>The bundled NGINX is installed, with a load balancer, but no traffic would reach it.</source>
        <translation>Das mitgelieferte NGINX wird samt Load Balancer installiert, bekäme aber keinen Traffic.</translation>
    </message>
    <message>
        <source>The API server refuses a new Ingress whose class annotation and class field differ.</source>
        <translation>Der API-Server lehnt einen neuen Ingress ab, dessen Klasse in Annotation und Feld verschieden ist.</translation>
    </message>
    <message>
        <source>Kubernetes accepts the Ingress, but the AWS Load Balancer Controller would refuse the annotation or never use it.</source>
        <translation>Kubernetes akzeptiert den Ingress, aber der AWS Load Balancer Controller würde die Annotation ablehnen oder nie verwenden.</translation>
    </message>
    <message>
        <source>Chart behaviour</source>
        <translation>Verhalten des Charts</translation>
    </message>
    <message>
        <source>Where an additional instance type or accelerator has a default&apos;s name, the default&apos;s fields win and only new fields get in.</source>
        <translation>Heißt ein zusätzlicher Instanztyp oder Beschleuniger wie ein Standardeintrag, haben dessen Felder Vorrang, und nur neue Felder kommen hinzu.</translation>
    </message>
    <message>
        <source>Turning the accelerator defaults off drops every accelerator selector, the additional ones too.</source>
        <translation>Ohne die Standardwerte für Beschleuniger entfallen alle Beschleuniger-Selektoren, auch die zusätzlichen.</translation>
    </message>
    <message>
        <source>Setting one of the chart&apos;s default lists discards its items. The additional lists add to them.</source>
        <translation>Wer eine Standardliste des Charts setzt, verwirft deren Einträge. Die zusätzlichen Listen ergänzen sie.</translation>
    </message>
    <message>
        <source>An empty map is merged with the defaults like any other, and so removes nothing.</source>
        <translation>Eine leere Map wird wie jede andere mit den Standardwerten zusammengeführt und entfernt daher nichts.</translation>
    </message>
    <message>
        <source>Karpenter support replaces the provider&apos;s spot and on-demand patches on every cloud.</source>
        <translation>Die Karpenter-Unterstützung ersetzt in jeder Cloud die Spot- und On-Demand-Patches des Anbieters.</translation>
    </message>
    <message>
        <source>The generic market lists apply on every provider, and once more when the provider is generic.</source>
        <translation>Die generic-Marktlisten gelten bei jedem Anbieter, und beim Anbieter generic ein zweites Mal.</translation>
    </message>
    <message>
        <source>Path-style S3 reaches Ray pods only from a 1.x chart with the provider aws.</source>
        <translation>Path-Style-S3 erreicht Ray-Pods nur mit einem 1.x-Chart und dem Anbieter aws.</translation>
    </message>
    <message>
        <source>The head pods&apos; disruption budget allows no eviction, so node upgrades wait until those clusters end.</source>
        <translation>Das Disruption-Budget der Head-Pods erlaubt keine Räumung. Knoten-Upgrades warten daher, bis diese Cluster enden.</translation>
    </message>
    <message>
        <source>Chart 0.9.2 builds a type&apos;s tolerations from key, value and effect alone.</source>
        <translation>Chart 0.9.2 bildet die Tolerations eines Typs nur aus key, value und effect.</translation>
    </message>
    <message>
        <source>The process tracing patch runs after the user&apos;s patches, so they cannot undo it.</source>
        <translation>Der Patch für Prozess-Tracing läuft nach den eigenen Patches, die ihn daher nicht aufheben können.</translation>
    </message>
    <message>
        <source>Instance types</source>
        <translation>Instanztypen</translation>
    </message>
    <message>
        <source>Names have only letters, digits, dashes and underscores.</source>
        <translation>Namen bestehen nur aus Buchstaben, Ziffern, Binde- und Unterstrichen.</translation>
    </message>
    <message>
        <source>The chart passes instance types on unchecked, and the operator ignores fields that it does not know.</source>
        <translation>Das Chart reicht Instanztypen ungeprüft weiter, und der Operator ignoriert unbekannte Felder.</translation>
    </message>
    <message>
        <source>Every instance type needs CPU and memory.</source>
        <translation>Jeder Instanztyp braucht CPU und Speicher.</translation>
    </message>
    <message>
        <source>Amounts are Kubernetes quantities. 8Gi and 8G are valid, 8GB is not, and 8192m is about eight bytes.</source>
        <translation>Mengen schreibt man wie in Kubernetes. 8Gi und 8G sind gültig, 8GB nicht, und 8192m sind etwa acht Byte.</translation>
    </message>
    <message>
        <source>CPU, GPU, TPU and extended resources of an instance type are whole numbers.</source>
        <translation>CPU, GPU, TPU und erweiterte Ressourcen eines Instanztyps sind ganze Zahlen.</translation>
    </message>
    <message>
        <source>Users pick a type by its name, so the numbers in it should be true.</source>
        <translation>Benutzer wählen einen Typ nach seinem Namen, daher sollten die Zahlen darin stimmen.</translation>
    </message>
    <message>
        <source>A node selector names a label of another cloud, or an architecture that Kubernetes spells differently.</source>
        <translation>Ein Knotenselektor nennt ein Label einer anderen Cloud oder eine Architektur, die Kubernetes anders schreibt.</translation>
    </message>
    <message>
        <source>With the defaults off and no additional types, the chart writes no instance types at all.</source>
        <translation>Ohne Standardtypen und ohne zusätzliche Typen schreibt das Chart gar keine Instanztypen.</translation>
    </message>
    <message>
        <source>The accelerator&apos;s name is what earns a pod its node selector and toleration. On AWS a pod without one is kept off GPU nodes.</source>
        <translation>Erst der Name des Beschleunigers verschafft einem Pod Knotenselektor und Toleration. Auf AWS wird ein Pod ohne ihn von GPU-Knoten ferngehalten.</translation>
    </message>
    <message>
        <source>An accelerator&apos;s name only steers the pod. The GPU or TPU count is what reserves the device.</source>
        <translation>Der Name des Beschleunigers lenkt den Pod nur. Erst die GPU- oder TPU-Anzahl reserviert das Gerät.</translation>
    </message>
    <message>
        <source>Tasks ask for accelerators by Ray&apos;s names, such as T4 or A100-80G, not by node label values.</source>
        <translation>Tasks fordern Beschleuniger mit den Namen von Ray an, etwa T4 oder A100-80G, nicht mit Werten von Knoten-Labels.</translation>
    </message>
    <message>
        <source>The chart writes a node selector only for accelerators in the provider&apos;s table or the additional one.</source>
        <translation>Das Chart schreibt einen Knotenselektor nur für Beschleuniger aus der Tabelle des Anbieters oder der zusätzlichen.</translation>
    </message>
    <message>
        <source>A TPU type selects its accelerator and topology, and its chips per host times its hosts equal the topology&apos;s chips.</source>
        <translation>Ein TPU-Typ wählt Beschleuniger und Topologie aus, und Chips pro Host mal Hosts ergibt die Chips der Topologie.</translation>
    </message>
    <message>
        <source>Patches</source>
        <translation>Patches</translation>
    </message>
    <message>
        <source>A patch has a kind, an optional selector and a list of operations. An operation has op, path, and value or from.</source>
        <translation>Ein Patch hat eine Art (kind), optional einen Selektor und eine Liste von Operationen. Eine Operation hat op, path und value oder from.</translation>
    </message>
    <message>
        <source>A patch applies only to objects of exactly its kind.</source>
        <translation>Ein Patch gilt nur für Objekte genau seiner Art.</translation>
    </message>
    <message>
        <source>The operations are add, replace, remove, copy, move and test, and each needs a path.</source>
        <translation>Die Operationen sind add, replace, remove, copy, move und test, und jede braucht einen Pfad.</translation>
    </message>
    <message>
        <source>An add or replace without a value writes null.</source>
        <translation>Ein add oder replace ohne Wert schreibt null.</translation>
    </message>
    <message>
        <source>A path is a JSON pointer. It starts with a slash and counts list items from 0.</source>
        <translation>Ein Pfad ist ein JSON-Pointer. Er beginnt mit einem Schrägstrich und zählt Listeneinträge ab 0.</translation>
    </message>
    <message>
        <source>Inside a key, a slash is written ~1 and a tilde ~0. A bare slash nests maps instead of failing.</source>
        <translation>In einem Schlüssel schreibt man einen Schrägstrich als ~1 und eine Tilde als ~0. Ein bloßer Schrägstrich verschachtelt Maps, statt fehlzuschlagen.</translation>
    </message>
    <message>
        <source>Selectors have the syntax of Kubernetes label selectors. One that cannot be read blocks every object of its kind.</source>
        <translation>Selektoren haben die Syntax der Label-Selektoren von Kubernetes. Ein unlesbarer blockiert jedes Objekt seiner Art.</translation>
    </message>
    <message>
        <source>Selectors test the operator&apos;s annotations, exactly and before any patch has run.</source>
        <translation>Selektoren prüfen die Annotationen des Operators, exakt und bevor ein Patch gelaufen ist.</translation>
    </message>
    <message>
        <source>Ingress patches can use PrimarySvc, PrimaryWeight, CanarySvc and CanaryWeight in their values. There are no other variables.</source>
        <translation>Ingress-Patches können in ihren Werten PrimarySvc, PrimaryWeight, CanarySvc und CanaryWeight verwenden. Andere Variablen gibt es nicht.</translation>
    </message>
    <message>
        <source>An annotation that starts like JSON is not valid JSON once its variables are filled in.</source>
        <translation>Eine Annotation, die wie JSON beginnt, ist nach dem Einsetzen der Variablen kein gültiges JSON.</translation>
    </message>
    <message>
        <source>An operation fails on at least one of the operator&apos;s objects, which is then not created.</source>
        <translation>Eine Operation schlägt bei mindestens einem Objekt des Operators fehl, das dann nicht erstellt wird.</translation>
    </message>
    <message>
        <source>Patches run in order, and an add on an existing map or list replaces it whole.</source>
        <translation>Patches laufen der Reihe nach, und ein add auf eine vorhandene Map oder Liste ersetzt sie ganz.</translation>
    </message>
    <message>
        <source>Node selector terms are alternatives. A term beside the chart&apos;s own lets pods run on more nodes, not fewer.</source>
        <translation>Knotenselektor-Terme sind Alternativen. Ein Term neben dem des Charts lässt Pods auf mehr Knoten laufen, nicht auf weniger.</translation>
    </message>
    <message>
        <source>The field is not in the Kubernetes schema, so the API server drops it.</source>
        <translation>Das Feld steht nicht im Kubernetes-Schema, daher verwirft es der API-Server.</translation>
    </message>
    <message>
        <source>The API server refuses an object in which a field has the wrong type, such as a number as an annotation.</source>
        <translation>Der API-Server lehnt ein Objekt ab, in dem ein Feld den falschen Typ hat, etwa eine Zahl als Annotation.</translation>
    </message>
    <message>
        <source>The object breaks one of the API server&apos;s rules, such as a mount without its volume.</source>
        <translation>Das Objekt verletzt eine Regel des API-Servers, etwa durch einen Mount ohne Volume.</translation>
    </message>
    <message>
        <source>Node pools</source>
        <translation>Knotenpools</translation>
    </message>
    <message>
        <source>The patched pod fits no known pool, in either market. It is a warning for the chart&apos;s default types, and where an estimate decides.</source>
        <translation>Der gepatchte Pod passt in keinem der beiden Märkte in einen bekannten Pool. Bei den Standardtypen des Charts und wo eine Schätzung entscheidet, ist das eine Warnung.</translation>
    </message>
    <message>
        <source>Taint key</source>
        <translation>Taint-Schlüssel</translation>
    </message>
    <message>
        <source>Operator</source>
        <translation>Operator</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>Effekt</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Sekunden</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Patch operations for these pods. A list that you set replaces the chart&apos;s list whole.</source>
        <translation>Patch-Operationen für diese Pods. Eine eigene Liste ersetzt die des Charts ganz.</translation>
    </message>
    <message>
        <source>Your own patch operations for these pods, run after the chart&apos;s.</source>
        <translation>Eigene Patch-Operationen für diese Pods. Sie laufen nach denen des Charts.</translation>
    </message>
    <message>
        <source>Accelerator</source>
        <translation>Beschleuniger</translation>
    </message>
    <message>
        <source>Node label value</source>
        <translation>Wert des Knoten-Labels</translation>
    </message>
    <message>
        <source>The node label value that each accelerator&apos;s pods select on this provider.</source>
        <translation>Der Wert des Knoten-Labels, den die Pods des jeweiligen Beschleunigers bei diesem Anbieter auswählen.</translation>
    </message>
    <message>
        <source>When the node pulls the image again.</source>
        <translation>Wann der Knoten das Image erneut lädt.</translation>
    </message>
    <message>
        <source>Cloud</source>
        <translation>Cloud</translation>
    </message>
    <message>
        <source>Cloud resource ID</source>
        <translation>Cloud-Ressourcen-ID</translation>
    </message>
    <message>
        <source>Ties this operator to one cloud resource. The console and the ARM deployment&apos;s output show it.</source>
        <translation>Bindet diesen Operator an eine Cloud-Ressource. Sie steht in der Konsole und in der Ausgabe der ARM-Bereitstellung.</translation>
    </message>
    <message>
        <source>Provider</source>
        <translation>Anbieter</translation>
    </message>
    <message>
        <source>Control plane URL</source>
        <translation>Control-Plane-URL</translation>
    </message>
    <message>
        <source>Clouds made in Azure use https://console.azure.anyscale.com. No slash at the end.</source>
        <translation>In Azure erstellte Clouds verwenden https://console.azure.anyscale.com. Ohne Schrägstrich am Ende.</translation>
    </message>
    <message>
        <source>AWS region</source>
        <translation>AWS-Region</translation>
    </message>
    <message>
        <source>Where the operator proves its role. Required on AWS unless a CLI token is set.</source>
        <translation>Wo der Operator seine Rolle nachweist. Auf AWS erforderlich, sofern kein CLI-Token gesetzt ist.</translation>
    </message>
    <message>
        <source>Google Cloud project</source>
        <translation>Google-Cloud-Projekt</translation>
    </message>
    <message>
        <source>Required when Google credentials are mounted.</source>
        <translation>Erforderlich, wenn Google-Zugangsdaten eingebunden werden.</translation>
    </message>
    <message>
        <source>Region (deprecated)</source>
        <translation>Region (veraltet)</translation>
    </message>
    <message>
        <source>Only tags telemetry. It does not stand in for the AWS region.</source>
        <translation>Kennzeichnet nur die Telemetrie. Ersetzt nicht die AWS-Region.</translation>
    </message>
    <message>
        <source>Identity</source>
        <translation>Identität</translation>
    </message>
    <message>
        <source>Operator identity</source>
        <translation>Operator-Identität</translation>
    </message>
    <message>
        <source>A role ARN on AWS, a service account&apos;s email on Google Cloud, a managed identity&apos;s client ID on Azure.</source>
        <translation>Auf AWS ein Rollen-ARN, auf Google Cloud die E-Mail-Adresse eines Service-Accounts, auf Azure die Client-ID einer verwalteten Identität.</translation>
    </message>
    <message>
        <source>Anyscale CLI token</source>
        <translation>Anyscale-CLI-Token</translation>
    </message>
    <message>
        <source>Signs the operator in where it has no cloud identity. Make one under API keys in the console.</source>
        <translation>Meldet den Operator an, wo er keine Cloud-Identität hat. Sie erstellen es in der Konsole unter „API keys“.</translation>
    </message>
    <message>
        <source>Token audience</source>
        <translation>Token-Audience</translation>
    </message>
    <message>
        <source>The audience of the operator&apos;s Microsoft Entra token. Needed on AKS.</source>
        <translation>Die Audience des Microsoft-Entra-Tokens des Operators. Auf AKS nötig.</translation>
    </message>
    <message>
        <source>Azure identity proxy port</source>
        <translation>Port des Azure-Identitätsproxys</translation>
    </message>
    <message>
        <source>The port of the identity sidecar that Azure adds to workload pods.</source>
        <translation>Der Port des Identitäts-Sidecars, den Azure den Workload-Pods hinzufügt.</translation>
    </message>
    <message>
        <source>Workload service account</source>
        <translation>Workload-Service-Account</translation>
    </message>
    <message>
        <source>Ray pods run as this account. The chart does not create it.</source>
        <translation>Ray-Pods laufen unter diesem Account. Das Chart erstellt ihn nicht.</translation>
    </message>
    <message>
        <source>IAM mapping annotation</source>
        <translation>IAM-Mapping-Annotation</translation>
    </message>
    <message>
        <source>Pods with this annotation keep the account that IAM mapping gave them.</source>
        <translation>Pods mit dieser Annotation behalten den Account, den ihnen das IAM-Mapping gegeben hat.</translation>
    </message>
    <message>
        <source>Ingress address</source>
        <translation>Ingress-Adresse</translation>
    </message>
    <message>
        <source>The host name or IP address that DNS records for clusters and services point to.</source>
        <translation>Hostname oder IP-Adresse, auf die DNS-Einträge für Cluster und Services zeigen.</translation>
    </message>
    <message>
        <source>Ingress class</source>
        <translation>Ingress-Klasse</translation>
    </message>
    <message>
        <source>The class of every Ingress that the operator makes, such as alb.</source>
        <translation>Die Klasse jedes Ingress, den der Operator erstellt, etwa alb.</translation>
    </message>
    <message>
        <source>Use a gateway</source>
        <translation>Gateway verwenden</translation>
    </message>
    <message>
        <source>Route through a gateway that exists already, instead of making Ingresses.</source>
        <translation>Über ein vorhandenes Gateway routen, statt Ingresses zu erstellen.</translation>
    </message>
    <message>
        <source>Gateway name</source>
        <translation>Gateway-Name</translation>
    </message>
    <message>
        <source>The name of the Gateway object.</source>
        <translation>Der Name des Gateway-Objekts.</translation>
    </message>
    <message>
        <source>Gateway namespace</source>
        <translation>Gateway-Namespace</translation>
    </message>
    <message>
        <source>Where the Gateway object lives.</source>
        <translation>Wo das Gateway-Objekt liegt.</translation>
    </message>
    <message>
        <source>Gateway host name</source>
        <translation>Gateway-Hostname</translation>
    </message>
    <message>
        <source>The name that the gateway&apos;s load balancer answers at. Give this or the IP address.</source>
        <translation>Der Name, unter dem der Load Balancer des Gateways antwortet. Geben Sie ihn oder die IP-Adresse an.</translation>
    </message>
    <message>
        <source>Gateway IP address</source>
        <translation>Gateway-IP-Adresse</translation>
    </message>
    <message>
        <source>The address of the gateway&apos;s load balancer. Give this or the host name.</source>
        <translation>Die Adresse des Load Balancers des Gateways. Geben Sie diese oder den Hostnamen an.</translation>
    </message>
    <message>
        <source>Gateway API</source>
        <translation>Gateway API</translation>
    </message>
    <message>
        <source>Gateway API routes, or Istio virtual services.</source>
        <translation>Routen der Gateway API oder Virtual Services von Istio.</translation>
    </message>
    <message>
        <source>Service authentication fallback</source>
        <translation>Fallback für Service-Authentifizierung</translation>
    </message>
    <message>
        <source>Turns on the operator&apos;s fallback for authenticating services behind a gateway.</source>
        <translation>Schaltet den Fallback des Operators für die Authentifizierung von Services hinter einem Gateway ein.</translation>
    </message>
    <message>
        <source>Gateway class</source>
        <translation>Gateway-Klasse</translation>
    </message>
    <message>
        <source>Set-up guides list this key, but the chart never reads it.</source>
        <translation>Anleitungen nennen diesen Schlüssel, aber das Chart liest ihn nie.</translation>
    </message>
    <message>
        <source>Install NGINX</source>
        <translation>NGINX installieren</translation>
    </message>
    <message>
        <source>Installs the bundled ingress-nginx controller with the operator.</source>
        <translation>Installiert mit dem Operator den mitgelieferten Controller ingress-nginx.</translation>
    </message>
    <message>
        <source>NGINX ingress class</source>
        <translation>NGINX-Ingress-Klasse</translation>
    </message>
    <message>
        <source>The class that the bundled controller serves.</source>
        <translation>Die Klasse, die der mitgelieferte Controller bedient.</translation>
    </message>
    <message>
        <source>All NGINX settings</source>
        <translation>Alle NGINX-Einstellungen</translation>
    </message>
    <message>
        <source>Any value of the ingress-nginx chart can go here.</source>
        <translation>Hier kann jeder Wert des Charts ingress-nginx stehen.</translation>
    </message>
    <message>
        <source>Workloads</source>
        <translation>Workloads</translation>
    </message>
    <message>
        <source>Protect head pods</source>
        <translation>Head-Pods schützen</translation>
    </message>
    <message>
        <source>Adds a disruption budget. It also blocks draining a node, and so upgrades, while a head pod runs there.</source>
        <translation>Fügt ein Disruption-Budget hinzu. Es blockiert auch das Leeren eines Knotens und damit Upgrades, solange dort ein Head-Pod läuft.</translation>
    </message>
    <message>
        <source>Select by zone</source>
        <translation>Nach Zone auswählen</translation>
    </message>
    <message>
        <source>A pod that is pinned to a zone gets a node selector for it.</source>
        <translation>Ein an eine Zone gebundener Pod erhält einen Knotenselektor dafür.</translation>
    </message>
    <message>
        <source>Karpenter</source>
        <translation>Karpenter</translation>
    </message>
    <message>
        <source>Select spot and on-demand nodes by Karpenter&apos;s label instead of the provider&apos;s.</source>
        <translation>Spot- und On-Demand-Knoten über das Label von Karpenter statt das des Anbieters auswählen.</translation>
    </message>
    <message>
        <source>Process tracing</source>
        <translation>Prozess-Tracing</translation>
    </message>
    <message>
        <source>Gives the Ray container SYS_PTRACE, which profilers need.</source>
        <translation>Gibt dem Ray-Container SYS_PTRACE, was Profiler brauchen.</translation>
    </message>
    <message>
        <source>Manage other namespaces</source>
        <translation>Andere Namespaces verwalten</translation>
    </message>
    <message>
        <source>Gives the operator its rights in the whole cluster.</source>
        <translation>Gibt dem Operator seine Rechte im ganzen Cluster.</translation>
    </message>
    <message>
        <source>Managed namespaces</source>
        <translation>Verwaltete Namespaces</translation>
    </message>
    <message>
        <source>The operator copies its secrets into these.</source>
        <translation>Der Operator kopiert seine Secrets dorthin.</translation>
    </message>
    <message>
        <source>Image pull secrets</source>
        <translation>Image-Pull-Secrets</translation>
    </message>
    <message>
        <source>Pull secrets for Ray pods. With Create, the chart makes the Secret from its data.</source>
        <translation>Pull-Secrets für Ray-Pods. Mit „Erstellen“ erzeugt das Chart das Secret aus den Daten.</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Erstellen</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Daten</translation>
    </message>
    <message>
        <source>Your own JSON patches for pods, ingresses and other objects.</source>
        <translation>Eigene JSON-Patches für Pods, Ingresses und andere Objekte.</translation>
    </message>
    <message>
        <source>Offer the default types</source>
        <translation>Standardtypen anbieten</translation>
    </message>
    <message>
        <source>When off, only additional types are offered.</source>
        <translation>Wenn aus, werden nur zusätzliche Typen angeboten.</translation>
    </message>
    <message>
        <source>Default types</source>
        <translation>Standardtypen</translation>
    </message>
    <message>
        <source>The chart&apos;s own shapes. Change one here; an additional type of the same name loses to it.</source>
        <translation>Die Größen des Charts. Ändern Sie sie hier; sie haben Vorrang vor gleichnamigen zusätzlichen Typen.</translation>
    </message>
    <message>
        <source>Additional types</source>
        <translation>Zusätzliche Typen</translation>
    </message>
    <message>
        <source>Your own pod shapes.</source>
        <translation>Eigene Pod-Größen.</translation>
    </message>
    <message>
        <source>ConfigMap name</source>
        <translation>ConfigMap-Name</translation>
    </message>
    <message>
        <source>The ConfigMap that holds the instance types.</source>
        <translation>Die ConfigMap mit den Instanztypen.</translation>
    </message>
    <message>
        <source>Validate before installing</source>
        <translation>Vor der Installation validieren</translation>
    </message>
    <message>
        <source>A Helm hook sends the types to the control plane and stops the install if they are refused.</source>
        <translation>Ein Helm-Hook sendet die Typen an die Control Plane und bricht die Installation ab, wenn sie abgelehnt werden.</translation>
    </message>
    <message>
        <source>Accelerators</source>
        <translation>Beschleuniger</translation>
    </message>
    <message>
        <source>Select nodes by accelerator</source>
        <translation>Knoten nach Beschleuniger auswählen</translation>
    </message>
    <message>
        <source>When off, GPU pods get no accelerator selector at all, not even from additional label values.</source>
        <translation>Wenn aus, erhalten GPU-Pods gar keinen Beschleuniger-Selektor, auch nicht aus zusätzlichen Label-Werten.</translation>
    </message>
    <message>
        <source>Node label key</source>
        <translation>Schlüssel des Knoten-Labels</translation>
    </message>
    <message>
        <source>Replaces nvidia.com/gpu.product, or cloud.google.com/gke-accelerator on Google Cloud.</source>
        <translation>Ersetzt nvidia.com/gpu.product, auf Google Cloud cloud.google.com/gke-accelerator.</translation>
    </message>
    <message>
        <source>Label values on AWS</source>
        <translation>Label-Werte auf AWS</translation>
    </message>
    <message>
        <source>Label values on Azure</source>
        <translation>Label-Werte auf Azure</translation>
    </message>
    <message>
        <source>Label values on Google Cloud</source>
        <translation>Label-Werte auf Google Cloud</translation>
    </message>
    <message>
        <source>Label values elsewhere</source>
        <translation>Label-Werte anderswo</translation>
    </message>
    <message>
        <source>For accelerators that the provider&apos;s table lacks. Where both name one, the provider&apos;s table wins.</source>
        <translation>Für Beschleuniger, die in der Tabelle des Anbieters fehlen. Steht einer in beiden, gilt die Tabelle des Anbieters.</translation>
    </message>
    <message>
        <source>Additional label values</source>
        <translation>Zusätzliche Label-Werte</translation>
    </message>
    <message>
        <source>Default tolerations</source>
        <translation>Standard-Tolerations</translation>
    </message>
    <message>
        <source>Given to every pod with an accelerator. A list that you set replaces the chart&apos;s list whole.</source>
        <translation>Gelten für jeden Pod mit Beschleuniger. Eine eigene Liste ersetzt die des Charts ganz.</translation>
    </message>
    <message>
        <source>Additional tolerations</source>
        <translation>Zusätzliche Tolerations</translation>
    </message>
    <message>
        <source>Your own tolerations for every pod with an accelerator.</source>
        <translation>Eigene Tolerations für jeden Pod mit Beschleuniger.</translation>
    </message>
    <message>
        <source>Spot and on-demand</source>
        <translation>Spot und On-Demand</translation>
    </message>
    <message>
        <source>Use the chart&apos;s market patches</source>
        <translation>Markt-Patches des Charts verwenden</translation>
    </message>
    <message>
        <source>When off, only the additional operations steer pods to spot or on-demand nodes.</source>
        <translation>Wenn aus, lenken nur die zusätzlichen Operationen Pods auf Spot- oder On-Demand-Knoten.</translation>
    </message>
    <message>
        <source>Additional: all pods</source>
        <translation>Zusätzlich: alle Pods</translation>
    </message>
    <message>
        <source>Additional: on-demand</source>
        <translation>Zusätzlich: On-Demand</translation>
    </message>
    <message>
        <source>Additional: spot</source>
        <translation>Zusätzlich: Spot</translation>
    </message>
    <message>
        <source>Every provider: all pods</source>
        <translation>Jeder Anbieter: alle Pods</translation>
    </message>
    <message>
        <source>Every provider: on-demand</source>
        <translation>Jeder Anbieter: On-Demand</translation>
    </message>
    <message>
        <source>Every provider: spot</source>
        <translation>Jeder Anbieter: Spot</translation>
    </message>
    <message>
        <source>AWS: all pods</source>
        <translation>AWS: alle Pods</translation>
    </message>
    <message>
        <source>AWS: on-demand</source>
        <translation>AWS: On-Demand</translation>
    </message>
    <message>
        <source>AWS: spot</source>
        <translation>AWS: Spot</translation>
    </message>
    <message>
        <source>Azure: all pods</source>
        <translation>Azure: alle Pods</translation>
    </message>
    <message>
        <source>Azure: on-demand</source>
        <translation>Azure: On-Demand</translation>
    </message>
    <message>
        <source>Azure: spot</source>
        <translation>Azure: Spot</translation>
    </message>
    <message>
        <source>Google Cloud: all pods</source>
        <translation>Google Cloud: alle Pods</translation>
    </message>
    <message>
        <source>Google Cloud: on-demand</source>
        <translation>Google Cloud: On-Demand</translation>
    </message>
    <message>
        <source>Google Cloud: spot</source>
        <translation>Google Cloud: Spot</translation>
    </message>
    <message>
        <source>Karpenter: all pods</source>
        <translation>Karpenter: alle Pods</translation>
    </message>
    <message>
        <source>Karpenter: on-demand</source>
        <translation>Karpenter: On-Demand</translation>
    </message>
    <message>
        <source>Karpenter: spot</source>
        <translation>Karpenter: Spot</translation>
    </message>
    <message>
        <source>AWS credentials</source>
        <translation>AWS-Zugangsdaten</translation>
    </message>
    <message>
        <source>Path-style S3</source>
        <translation>Path-Style-S3</translation>
    </message>
    <message>
        <source>For S3-compatible storage. It reaches Ray pods only when the provider is aws.</source>
        <translation>Für S3-kompatiblen Speicher. Erreicht Ray-Pods nur beim Anbieter aws.</translation>
    </message>
    <message>
        <source>Mount AWS credentials</source>
        <translation>AWS-Zugangsdaten einbinden</translation>
    </message>
    <message>
        <source>Mounts a Secret with access keys into the operator and Ray pods.</source>
        <translation>Bindet ein Secret mit Zugriffsschlüsseln in den Operator und die Ray-Pods ein.</translation>
    </message>
    <message>
        <source>Secret name</source>
        <translation>Secret-Name</translation>
    </message>
    <message>
        <source>The Secret to mount or create.</source>
        <translation>Das Secret, das eingebunden oder erstellt wird.</translation>
    </message>
    <message>
        <source>Path in the operator</source>
        <translation>Pfad im Operator</translation>
    </message>
    <message>
        <source>The folder that the operator reads the credentials from.</source>
        <translation>Der Ordner, aus dem der Operator die Zugangsdaten liest.</translation>
    </message>
    <message>
        <source>Path in Ray pods</source>
        <translation>Pfad in Ray-Pods</translation>
    </message>
    <message>
        <source>The folder that workloads read the credentials from.</source>
        <translation>Der Ordner, aus dem Workloads die Zugangsdaten lesen.</translation>
    </message>
    <message>
        <source>Create the Secret</source>
        <translation>Secret erstellen</translation>
    </message>
    <message>
        <source>The chart makes the Secret from the keys below.</source>
        <translation>Das Chart erzeugt das Secret aus den Schlüsseln unten.</translation>
    </message>
    <message>
        <source>Access key ID</source>
        <translation>Zugriffsschlüssel-ID</translation>
    </message>
    <message>
        <source>Required when the chart creates the Secret.</source>
        <translation>Erforderlich, wenn das Chart das Secret erstellt.</translation>
    </message>
    <message>
        <source>Secret access key</source>
        <translation>Geheimer Zugriffsschlüssel</translation>
    </message>
    <message>
        <source>Storage endpoint</source>
        <translation>Speicherendpunkt</translation>
    </message>
    <message>
        <source>The URL of S3-compatible storage.</source>
        <translation>Die URL des S3-kompatiblen Speichers.</translation>
    </message>
    <message>
        <source>Addressing style</source>
        <translation>Adressierungsstil</translation>
    </message>
    <message>
        <source>Whether the bucket&apos;s name goes in the path or in the host name.</source>
        <translation>Ob der Name des Buckets im Pfad oder im Hostnamen steht.</translation>
    </message>
    <message>
        <source>Signature version</source>
        <translation>Signaturversion</translation>
    </message>
    <message>
        <source>For storage that needs a certain request signature.</source>
        <translation>Für Speicher, der eine bestimmte Anfragesignatur verlangt.</translation>
    </message>
    <message>
        <source>Google credentials</source>
        <translation>Google-Zugangsdaten</translation>
    </message>
    <message>
        <source>Mount Google credentials</source>
        <translation>Google-Zugangsdaten einbinden</translation>
    </message>
    <message>
        <source>Mounts a Secret with a service account key into the operator and Ray pods.</source>
        <translation>Bindet ein Secret mit einem Service-Account-Schlüssel in den Operator und die Ray-Pods ein.</translation>
    </message>
    <message>
        <source>The folder that the operator reads key.json from.</source>
        <translation>Der Ordner, aus dem der Operator key.json liest.</translation>
    </message>
    <message>
        <source>The folder that workloads read key.json from.</source>
        <translation>Der Ordner, aus dem Workloads key.json lesen.</translation>
    </message>
    <message>
        <source>The chart makes the Secret from the key below.</source>
        <translation>Das Chart erzeugt das Secret aus dem Schlüssel unten.</translation>
    </message>
    <message>
        <source>Key (base64)</source>
        <translation>Schlüssel (Base64)</translation>
    </message>
    <message>
        <source>The service account&apos;s JSON key file in base64.</source>
        <translation>Die JSON-Schlüsseldatei des Service-Accounts in Base64.</translation>
    </message>
    <message>
        <source>Operator pod</source>
        <translation>Operator-Pod</translation>
    </message>
    <message>
        <source>The name of the operator&apos;s Deployment.</source>
        <translation>Der Name des Operator-Deployments.</translation>
    </message>
    <message>
        <source>Service account</source>
        <translation>Service-Account</translation>
    </message>
    <message>
        <source>The chart creates it. The cloud identity must trust this name.</source>
        <translation>Das Chart erstellt ihn. Die Cloud-Identität muss diesem Namen vertrauen.</translation>
    </message>
    <message>
        <source>Replicas</source>
        <translation>Replikate</translation>
    </message>
    <message>
        <source>More than one turns leader election on.</source>
        <translation>Mehr als eines schaltet die Leader-Wahl ein.</translation>
    </message>
    <message>
        <source>Node selector</source>
        <translation>Knotenselektor</translation>
    </message>
    <message>
        <source>Labels that the operator&apos;s node must have.</source>
        <translation>Labels, die der Knoten des Operators haben muss.</translation>
    </message>
    <message>
        <source>Tolerations</source>
        <translation>Tolerations</translation>
    </message>
    <message>
        <source>Taints that the operator pod accepts.</source>
        <translation>Taints, die der Operator-Pod toleriert.</translation>
    </message>
    <message>
        <source>Affinity</source>
        <translation>Affinität</translation>
    </message>
    <message>
        <source>Node and pod affinity of the operator pod.</source>
        <translation>Knoten- und Pod-Affinität des Operator-Pods.</translation>
    </message>
    <message>
        <source>Security context</source>
        <translation>Sicherheitskontext</translation>
    </message>
    <message>
        <source>The security context of the operator pod.</source>
        <translation>Der Sicherheitskontext des Operator-Pods.</translation>
    </message>
    <message>
        <source>Pod labels</source>
        <translation>Pod-Labels</translation>
    </message>
    <message>
        <source>Added to the operator pod.</source>
        <translation>Werden dem Operator-Pod hinzugefügt.</translation>
    </message>
    <message>
        <source>Pod annotations</source>
        <translation>Pod-Annotationen</translation>
    </message>
    <message>
        <source>Deployment labels</source>
        <translation>Deployment-Labels</translation>
    </message>
    <message>
        <source>Added to the Deployment object.</source>
        <translation>Werden dem Deployment-Objekt hinzugefügt.</translation>
    </message>
    <message>
        <source>Deployment annotations</source>
        <translation>Deployment-Annotationen</translation>
    </message>
    <message>
        <source>Secrets for pulling the operator&apos;s own images.</source>
        <translation>Secrets zum Laden der Images des Operators.</translation>
    </message>
    <message>
        <source>Operator container</source>
        <translation>Operator-Container</translation>
    </message>
    <message>
        <source>Registry</source>
        <translation>Registry</translation>
    </message>
    <message>
        <source>The host that serves the image.</source>
        <translation>Der Host, der das Image liefert.</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>Image</translation>
    </message>
    <message>
        <source>The image&apos;s name without registry and tag.</source>
        <translation>Der Name des Images ohne Registry und Tag.</translation>
    </message>
    <message>
        <source>Tag</source>
        <translation>Tag</translation>
    </message>
    <message>
        <source>The image&apos;s tag. Each chart version names its own.</source>
        <translation>Der Tag des Images. Jede Chart-Version nennt ihren eigenen.</translation>
    </message>
    <message>
        <source>Pull policy</source>
        <translation>Pull-Policy</translation>
    </message>
    <message>
        <source>Resources</source>
        <translation>Ressourcen</translation>
    </message>
    <message>
        <source>Requests and limits of the container.</source>
        <translation>Requests und Limits des Containers.</translation>
    </message>
    <message>
        <source>Environment</source>
        <translation>Umgebung</translation>
    </message>
    <message>
        <source>More environment variables, such as proxy settings.</source>
        <translation>Weitere Umgebungsvariablen, etwa Proxy-Einstellungen.</translation>
    </message>
    <message>
        <source>Telemetry container</source>
        <translation>Telemetrie-Container</translation>
    </message>
    <message>
        <source>Operator behaviour</source>
        <translation>Verhalten des Operators</translation>
    </message>
    <message>
        <source>Kubeconfig path</source>
        <translation>Kubeconfig-Pfad</translation>
    </message>
    <message>
        <source>A kubeconfig inside the container. Empty means the pod&apos;s own account.</source>
        <translation>Eine Kubeconfig im Container. Wenn leer, gilt der Account des Pods.</translation>
    </message>
    <message>
        <source>API requests per second</source>
        <translation>API-Anfragen pro Sekunde</translation>
    </message>
    <message>
        <source>The steady limit on calls to the API server.</source>
        <translation>Das dauerhafte Limit für Aufrufe des API-Servers.</translation>
    </message>
    <message>
        <source>API request burst</source>
        <translation>Burst für API-Anfragen</translation>
    </message>
    <message>
        <source>The limit for a short rush of calls.</source>
        <translation>Das Limit für kurze Lastspitzen.</translation>
    </message>
    <message>
        <source>Look for unscheduled pods every</source>
        <translation>Nicht eingeplante Pods suchen alle</translation>
    </message>
    <message>
        <source>A duration such as 30s or 1m.</source>
        <translation>Eine Zeitspanne wie 30s oder 1m.</translation>
    </message>
    <message>
        <source>Remove unscheduled pods after</source>
        <translation>Nicht eingeplante Pods entfernen nach</translation>
    </message>
    <message>
        <source>Allow enough time for a new GPU node to start.</source>
        <translation>Lassen Sie einem neuen GPU-Knoten genug Zeit zum Starten.</translation>
    </message>
    <message>
        <source>Report status</source>
        <translation>Status melden</translation>
    </message>
    <message>
        <source>Sends the results of the operator&apos;s own checks to the control plane.</source>
        <translation>Sendet die Ergebnisse der Selbstprüfungen des Operators an die Control Plane.</translation>
    </message>
    <message>
        <source>Checks to skip</source>
        <translation>Auszulassende Prüfungen</translation>
    </message>
    <message>
        <source>The operator does not verify these when it starts.</source>
        <translation>Diese führt der Operator beim Start nicht aus.</translation>
    </message>
    <message>
        <source>Check interval</source>
        <translation>Prüfintervall</translation>
    </message>
    <message>
        <source>The chart has a default for this key but never reads it.</source>
        <translation>Das Chart hat einen Standardwert für diesen Schlüssel, liest ihn aber nie.</translation>
    </message>
    <message>
        <source>Report interval</source>
        <translation>Meldeintervall</translation>
    </message>
    <message>
        <source>AKS extension</source>
        <translation>AKS-Erweiterung</translation>
    </message>
    <message>
        <source>Installed as extension</source>
        <translation>Als Erweiterung installiert</translation>
    </message>
    <message>
        <source>Uses the images below instead of the operator&apos;s and the telemetry container&apos;s.</source>
        <translation>Verwendet die Images unten statt derer des Operator- und des Telemetrie-Containers.</translation>
    </message>
    <message>
        <source>Operator registry</source>
        <translation>Operator-Registry</translation>
    </message>
    <message>
        <source>Operator image</source>
        <translation>Operator-Image</translation>
    </message>
    <message>
        <source>Operator tag</source>
        <translation>Operator-Tag</translation>
    </message>
    <message>
        <source>Telemetry registry</source>
        <translation>Telemetrie-Registry</translation>
    </message>
    <message>
        <source>Telemetry image</source>
        <translation>Telemetrie-Image</translation>
    </message>
    <message>
        <source>Telemetry tag</source>
        <translation>Telemetrie-Tag</translation>
    </message>
    <message>
        <source>The operator&apos;s image with registry and tag.</source>
        <translation>Das Operator-Image mit Registry und Tag.</translation>
    </message>
    <message>
        <source>The telemetry image with registry and tag.</source>
        <translation>Das Telemetrie-Image mit Registry und Tag.</translation>
    </message>
    <message>
        <source>Taints that every pod accepts.</source>
        <translation>Taints, die jeder Pod toleriert.</translation>
    </message>
    <message>
        <source>Taints that spot pods accept.</source>
        <translation>Taints, die Spot-Pods tolerieren.</translation>
    </message>
    <message>
        <source>Taints that pods with an accelerator accept.</source>
        <translation>Taints, die Pods mit Beschleuniger tolerieren.</translation>
    </message>
    <message>
        <source>Run pods only on nodes that have a label.</source>
        <translation>Pods nur auf Knoten mit einem bestimmten Label ausführen.</translation>
    </message>
    <message>
        <source>Label key</source>
        <translation>Label-Schlüssel</translation>
    </message>
    <message>
        <source>Label value</source>
        <translation>Label-Wert</translation>
    </message>
    <message>
        <source>Toleration</source>
        <translation>Toleration</translation>
    </message>
    <message>
        <source>Let pods run on nodes that have a taint. Leave the value empty to accept any.</source>
        <translation>Pods auf Knoten mit einem Taint zulassen. Ein leerer Wert toleriert jeden.</translation>
    </message>
    <message>
        <source>Taint value</source>
        <translation>Taint-Wert</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Label</translation>
    </message>
    <message>
        <source>Put a label on pods, for cost reports or network policies.</source>
        <translation>Pods mit einem Label versehen, für Kostenberichte oder Netzwerkrichtlinien.</translation>
    </message>
    <message>
        <source>Annotation</source>
        <translation>Annotation</translation>
    </message>
    <message>
        <source>Put an annotation on pods.</source>
        <translation>Pods mit einer Annotation versehen.</translation>
    </message>
    <message>
        <source>Annotation key</source>
        <translation>Annotationsschlüssel</translation>
    </message>
    <message>
        <source>Environment variable</source>
        <translation>Umgebungsvariable</translation>
    </message>
    <message>
        <source>Set a variable in the Ray container.</source>
        <translation>Eine Variable im Ray-Container setzen.</translation>
    </message>
    <message>
        <source>Volume claim</source>
        <translation>Volume-Claim</translation>
    </message>
    <message>
        <source>Mount an existing PersistentVolumeClaim in the Ray container. Pods on several nodes need ReadWriteMany.</source>
        <translation>Einen vorhandenen PersistentVolumeClaim in den Ray-Container einbinden. Pods auf mehreren Knoten brauchen ReadWriteMany.</translation>
    </message>
    <message>
        <source>Claim name</source>
        <translation>Claim-Name</translation>
    </message>
    <message>
        <source>Mount path</source>
        <translation>Mount-Pfad</translation>
    </message>
    <message>
        <source>Read only</source>
        <translation>Schreibgeschützt</translation>
    </message>
    <message>
        <source>Sidecar</source>
        <translation>Sidecar</translation>
    </message>
    <message>
        <source>Add a container after Anyscale&apos;s own. What it requests comes on top of the instance type.</source>
        <translation>Einen Container nach denen von Anyscale hinzufügen. Seine Requests kommen zum Instanztyp hinzu.</translation>
    </message>
    <message>
        <source>Container name</source>
        <translation>Container-Name</translation>
    </message>
    <message>
        <source>CPU request</source>
        <translation>CPU-Request</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Speicher</translation>
    </message>
    <message>
        <source>Priority class</source>
        <translation>Prioritätsklasse</translation>
    </message>
    <message>
        <source>Give pods a PriorityClass that exists in the cluster.</source>
        <translation>Pods eine im Cluster vorhandene PriorityClass zuweisen.</translation>
    </message>
    <message>
        <source>Class name</source>
        <translation>Klassenname</translation>
    </message>
    <message>
        <source>AWS Load Balancer Controller</source>
        <translation>AWS Load Balancer Controller</translation>
    </message>
    <message>
        <source>Serve all clusters and services from one Application Load Balancer. This also sets the ingress class to alb.</source>
        <translation>Alle Cluster und Services über einen Application Load Balancer bedienen. Setzt auch die Ingress-Klasse auf alb.</translation>
    </message>
    <message>
        <source>Group name</source>
        <translation>Gruppenname</translation>
    </message>
    <message>
        <source>Reachable from</source>
        <translation>Erreichbar aus</translation>
    </message>
    <message>
        <source>The VPC only (internal)</source>
        <translation>Nur VPC (intern)</translation>
    </message>
    <message>
        <source>The internet (public)</source>
        <translation>Internet (öffentlich)</translation>
    </message>
    <message>
        <source>Split traffic during service rollouts</source>
        <translation>Traffic bei Service-Rollouts aufteilen</translation>
    </message>
    <message>
        <source>three replicas in three zones</source>
        <translation>drei Replikate in drei Zonen</translation>
    </message>
    <message>
        <source>Preferred anti-affinity with the zone as its topology key puts each replica in another zone.</source>
        <translation>Bevorzugte Anti-Affinität mit der Zone als Topologieschlüssel legt jedes Replikat in eine andere Zone.</translation>
    </message>
    <message>
        <source>three replicas in three pools</source>
        <translation>drei Replikate in drei Pools</translation>
    </message>
    <message>
        <source>With the pool&apos;s label as the topology key, each replica lands in another pool.</source>
        <translation>Mit dem Pool-Label als Topologieschlüssel landet jedes Replikat in einem anderen Pool.</translation>
    </message>
    <message>
        <source>300 jobs and a node fails</source>
        <translation>300 Jobs und ein Knoten fällt aus</translation>
    </message>
    <message>
        <source>Two nodes of 110 pods hold 220, however idle their CPUs are.</source>
        <translation>Zwei Knoten zu je 110 Pods fassen 220, egal wie wenig ihre CPUs zu tun haben.</translation>
    </message>
    <message>
        <source>the same with autoscaling</source>
        <translation>dasselbe mit Autoscaling</translation>
    </message>
    <message>
        <source>The Pending pods make the autoscaler add a node.</source>
        <translation>Wegen der Pending-Pods fügt der Autoscaler einen Knoten hinzu.</translation>
    </message>
    <message>
        <source>three nodes are scaled to two</source>
        <translation>von drei Knoten auf zwei skalieren</translation>
    </message>
    <message>
        <source>A Deployment makes its pods again elsewhere. A bare pod is gone.</source>
        <translation>Ein Deployment erstellt seine Pods anderswo neu. Ein Pod ohne Controller ist weg.</translation>
    </message>
    <message>
        <source>a head pod blocks a drain</source>
        <translation>ein Head-Pod blockiert das Leeren</translation>
    </message>
    <message>
        <source>The chart&apos;s disruption budget allows no head pod to be evicted.</source>
        <translation>Das Disruption-Budget des Charts lässt keinen Head-Pod räumen.</translation>
    </message>
    <message>
        <source>busy CPUs add no node</source>
        <translation>CPU-Last bringt keinen Knoten</translation>
    </message>
    <message>
        <source>The nodes are nearly full, but no pod is Pending, so the autoscaler does nothing.</source>
        <translation>Die Knoten sind fast voll, aber kein Pod ist Pending, also tut der Autoscaler nichts.</translation>
    </message>
    <message>
        <source>scale from zero</source>
        <translation>ab null skalieren</translation>
    </message>
    <message>
        <source>Only the pool whose template fits the pod gets a node. No template fits the pod of 64 cores.</source>
        <translation>Nur der Pool, in dessen Vorlage der Pod passt, erhält einen Knoten. Der Pod mit 64 Kernen passt in keine.</translation>
    </message>
    <message>
        <source>the last worker pool is deleted</source>
        <translation>der letzte Worker-Pool wird gelöscht</translation>
    </message>
    <message>
        <source>Control-plane nodes take no work.</source>
        <translation>Control-Plane-Knoten übernehmen keine Workloads.</translation>
    </message>
    <message>
        <source>The chart given with --chart renders other instance types or patches than the built-in rules would.</source>
        <translation>Das mit --chart angegebene Chart rendert andere Instanztypen oder Patches als die eingebauten Regeln.</translation>
    </message>
    <message>
        <source>Cloud resources</source>
        <translation>Cloud-Ressourcen</translation>
    </message>
    <message>
        <source>The template has no default for this parameter, or the provider needs it.</source>
        <translation>Die Vorlage hat keinen Standardwert für diesen Parameter, oder der Anbieter braucht ihn.</translation>
    </message>
    <message>
        <source>A resource&apos;s name has letters, digits, dashes and underscores. The cloud&apos;s is the last segment of its ARM ID.</source>
        <translation>Der Name einer Ressource besteht aus Buchstaben, Ziffern, Binde- und Unterstrichen. Der Name der Cloud ist das letzte Segment ihrer ARM-ID.</translation>
    </message>
    <message>
        <source>The provider is exactly Azure, AWS, GCP or Generic, unlike the chart&apos;s lower-case names.</source>
        <translation>Der Anbieter lautet exakt Azure, AWS, GCP oder Generic, anders als die kleingeschriebenen Namen im Chart.</translation>
    </message>
    <message>
        <source>The location is the Azure region that keeps the record, whichever cloud runs the cluster.</source>
        <translation>Der Standort ist die Azure-Region, die den Eintrag speichert, egal in welcher Cloud der Cluster läuft.</translation>
    </message>
    <message>
        <source>Regions are lower-case, and must be the provider&apos;s. With Generic, any label will do.</source>
        <translation>Regionen werden kleingeschrieben und müssen zum Anbieter gehören. Bei Generic genügt eine beliebige Bezeichnung.</translation>
    </message>
    <message>
        <source>The bucket is a URI with the provider&apos;s scheme and no path.</source>
        <translation>Der Bucket ist ein URI mit dem Schema des Anbieters und ohne Pfad.</translation>
    </message>
    <message>
        <source>The property is optional, but the template&apos;s parameter has no default, and an empty one is refused.</source>
        <translation>Die Eigenschaft ist optional, aber der Parameter der Vorlage hat keinen Standardwert, und ein leerer wird abgelehnt.</translation>
    </message>
    <message>
        <source>The endpoint is a scheme and a host. Azure needs the storage account&apos;s blob endpoint, without the final slash that it prints.</source>
        <translation>Der Endpunkt besteht aus Schema und Host. Azure braucht den Blob-Endpunkt des Speicherkontos, ohne den Schrägstrich, den es am Ende ausgibt.</translation>
    </message>
    <message>
        <source>The resource records a principal ID on Azure, a role ARN on AWS and a service account&apos;s email on Google Cloud.</source>
        <translation>Die Ressource speichert auf Azure eine Prinzipal-ID, auf AWS einen Rollen-ARN und auf Google Cloud die E-Mail-Adresse eines Service-Accounts.</translation>
    </message>
    <message>
        <source>The operator registers only if its ID, provider and identity are the resource&apos;s. On Azure it takes the identity&apos;s client ID, not the principal ID.</source>
        <translation>Der Operator registriert sich nur, wenn ID, Anbieter und Identität die der Ressource sind. Auf Azure braucht er die Client-ID der Identität, nicht die Prinzipal-ID.</translation>
    </message>
    <message>
        <source>Chooses the identity, spot and GPU patches. Write it in lower case.</source>
        <translation>Bestimmt die Patches für Identität, Spot und GPU. Schreiben Sie den Wert klein.</translation>
    </message>
    <message>
        <source>Files that name different cloud resources or providers describe different installations. As layers they give one, with the last file&apos;s ID and settings from all.</source>
        <translation>Dateien, die verschiedene Cloud-Ressourcen oder Anbieter nennen, beschreiben verschiedene Installationen. Als Ebenen ergeben sie eine einzige, mit der ID der letzten Datei und Einstellungen aus allen.</translation>
    </message>
    <message>
        <source>The project file</source>
        <translation>Die Projektdatei</translation>
    </message>
    <message>
        <source>The project file has a key that Podwright does not read, or has a key twice. A misspelt target would send a deployment to the kubeconfig&apos;s current context.</source>
        <translation>Die Projektdatei enthält einen Schlüssel, den Podwright nicht liest, oder einen Schlüssel doppelt. Bei einem falsch geschriebenen Ziel ginge die Bereitstellung an den aktuellen Kontext der kubeconfig.</translation>
    </message>
    <message>
        <source>Two environments name one release in one cluster, so deploying either replaces the other.</source>
        <translation>Zwei Umgebungen nennen dasselbe Release im selben Cluster, daher ersetzt die Bereitstellung der einen die andere.</translation>
    </message>
    <message>
        <source>The class or annotation belongs to another cloud&apos;s ingress, gateway or load balancer controller, which this cluster is unlikely to run.</source>
        <translation>Die Klasse oder Annotation gehört zum Ingress-, Gateway- oder Load-Balancer-Controller einer anderen Cloud, der in diesem Cluster kaum laufen dürfte.</translation>
    </message>
    <message>
        <source>The file cannot be opened, or is not one job, service, workspace or compute config.</source>
        <translation>Die Datei lässt sich nicht öffnen oder ist nicht genau ein Job, Service, Workspace oder eine Compute-Config.</translation>
    </message>
    <message>
        <source>A job or a compute config was given where values belong. The chart reads none of its keys.</source>
        <translation>Ein Job oder eine Compute-Config wurde anstelle von Werten angegeben. Das Chart liest keinen der Schlüssel.</translation>
    </message>
    <message>
        <source>Anyscale&apos;s SDK refuses a key that it does not know. The keys are those of SDK 0.26.101.</source>
        <translation>Das SDK von Anyscale lehnt unbekannte Schlüssel ab. Es gelten die Schlüssel von SDK 0.26.101.</translation>
    </message>
    <message>
        <source>The SDK checks the type of each value, and converts none.</source>
        <translation>Das SDK prüft den Typ jedes Werts und wandelt keinen um.</translation>
    </message>
    <message>
        <source>The SDK refuses these values together, such as min_nodes above max_nodes.</source>
        <translation>Das SDK lehnt diese Werte zusammen ab, etwa min_nodes über max_nodes.</translation>
    </message>
    <message>
        <source>A group can only use an instance type of the cloud resource that it runs on.</source>
        <translation>Eine Gruppe kann nur Instanztypen der Cloud-Ressource verwenden, auf der sie läuft.</translation>
    </message>
    <message>
        <source>The cloud resource is no environment of the project, or this kind of workload cannot use it.</source>
        <translation>Die Cloud-Ressource ist keine Umgebung des Projekts, oder diese Art von Workload kann sie nicht nutzen.</translation>
    </message>
    <message>
        <source>A zone is only an annotation on the pod, until a patch makes a node selector of it.</source>
        <translation>Eine Zone ist nur eine Annotation am Pod, bis ein Patch daraus einen Knotenselektor macht.</translation>
    </message>
    <message>
        <source>The pools have no room for the smallest cluster, or for any node of one group.</source>
        <translation>Die Pools haben keinen Platz für den kleinsten Cluster oder für irgendeinen Knoten einer Gruppe.</translation>
    </message>
    <message>
        <source>With typical start times, a timeout ends the wait before the nodes are there.</source>
        <translation>Bei üblichen Startzeiten beendet ein Timeout das Warten, bevor die Knoten da sind.</translation>
    </message>
    <message>
        <source>Anyscale or a queue decides this, so Podwright cannot tell.</source>
        <translation>Das entscheidet Anyscale oder eine Warteschlange, daher kann Podwright es nicht sagen.</translation>
    </message>
    <message>
        <source>The workload ran before the change, and does not after it.</source>
        <translation>Der Workload lief vor der Änderung und läuft danach nicht mehr.</translation>
    </message>
    <message>
        <source>The container image. Without one Anyscale uses its own Ray image.</source>
        <translation>Das Container-Image. Ohne Angabe nimmt Anyscale sein eigenes Ray-Image.</translation>
    </message>
    <message>
        <source>The command that the job runs.</source>
        <translation>Der Befehl, den der Job ausführt.</translation>
    </message>
    <message>
        <source>Where the cluster runs. Without one it is the cloud&apos;s primary resource.</source>
        <translation>Wo der Cluster läuft. Ohne Angabe ist es die primäre Ressource der Cloud.</translation>
    </message>
    <message>
        <source>The zones to try in order. All workers share one.</source>
        <translation>Die Zonen, die der Reihe nach versucht werden. Alle Worker teilen sich eine.</translation>
    </message>
    <message>
        <source>Workers that find no room in one zone may use the next.</source>
        <translation>Worker, die in einer Zone keinen Platz finden, dürfen die nächste nutzen.</translation>
    </message>
    <message>
        <source>The workload starts only once it has this many.</source>
        <translation>Der Workload startet erst, wenn er so viele hat.</translation>
    </message>
    <message>
        <source>How long the job waits for one cloud resource before it tries the next.</source>
        <translation>Wie lange der Job auf eine Cloud-Ressource wartet, bevor er die nächste versucht.</translation>
    </message>
    <message>
        <source>The patched pod fits no known node, but a provisioner may make one. Its NodePool is not known, or allows sizes that the catalogue lacks.</source>
        <translation>Der gepatchte Pod passt auf keinen bekannten Knoten, aber ein Provisioner könnte einen anlegen. Sein NodePool ist unbekannt oder erlaubt Größen, die im Katalog fehlen.</translation>
    </message>
    <message>
        <source>GKE refuses a pod that selects both Spot and a compute class that creates pools, and the chart makes spot pods select Spot.</source>
        <translation>GKE lehnt einen Pod ab, der Spot und zugleich eine Compute-Klasse wählt, die Pools anlegt. Das Chart lässt Spot-Pods Spot wählen.</translation>
    </message>
    <message>
        <source>Without Karpenter support, pods select the market label of EKS node groups, which Karpenter&apos;s nodes lack.</source>
        <translation>Ohne Karpenter-Unterstützung wählen Pods das Markt-Label der EKS-Knotengruppen, das Karpenters Knoten fehlt.</translation>
    </message>
    <message>
        <source>The chart protects pods from the cluster autoscaler only, so a NodePool that consolidates may evict them.</source>
        <translation>Das Chart schützt Pods nur vor dem Cluster-Autoscaler. Ein NodePool, der konsolidiert, kann sie daher räumen.</translation>
    </message>
    <message>
        <source>Karpenter makes no node for a label that is neither well known nor defined by the NodePool, such as the GPU product.</source>
        <translation>Karpenter legt keinen Knoten für ein Label an, das weder allgemein bekannt noch im NodePool definiert ist, etwa das GPU-Produkt.</translation>
    </message>
    <message>
        <source>Inside braces, a colon without a space after it is part of the key, which then has no value.</source>
        <translation>In geschweiften Klammern gehört ein Doppelpunkt ohne folgendes Leerzeichen zum Schlüssel, der dann keinen Wert hat.</translation>
    </message>
    <message>
        <source>Helm 4 cuts a file at its --- lines, and cannot read a directive that then stands alone.</source>
        <translation>Helm 4 trennt eine Datei an ihren ----Zeilen und kann eine Direktive, die dann allein steht, nicht lesen.</translation>
    </message>
    <message>
        <source>Rules are built in for chart 0.9.2 and for each release from 1.0.0 to 1.8.0. For another version the nearest stands in.</source>
        <translation>Regeln sind für Chart 0.9.2 und jede Version von 1.0.0 bis 1.8.0 eingebaut. Für eine andere Version tritt die nächstliegende ein.</translation>
    </message>
    <message>
        <source>Azure&apos;s load balancer sends traffic only to nodes that answer its probe with 200.</source>
        <translation>Der Load Balancer von Azure schickt Verkehr nur an Knoten, die seine Prüfung mit 200 beantworten.</translation>
    </message>
    <message>
        <source>Anyscale Services check their token with an NGINX snippet, which only the risk level Critical admits.</source>
        <translation>Anyscale Services prüfen ihr Token mit einem NGINX-Snippet, das nur die Risikostufe Critical zulässt.</translation>
    </message>
    <message>
        <source>The containers of a pod share their ports, and Azure&apos;s identity proxy takes one in every Ray pod.</source>
        <translation>Die Container eines Pods teilen ihre Ports, und der Identitätsproxy von Azure belegt einen in jedem Ray-Pod.</translation>
    </message>
    <message>
        <source>Without NO_PROXY, calls to the API server and to other pods go to the proxy, which cannot reach them.</source>
        <translation>Ohne NO_PROXY gehen Aufrufe an den API-Server und andere Pods zum Proxy, der sie nicht erreicht.</translation>
    </message>
    <message>
        <source>One setting or patch keeps the pods of every instance type off every pool.</source>
        <translation>Eine Einstellung oder ein Patch hält die Pods aller Instanztypen von allen Pools fern.</translation>
    </message>
    <message>
        <source>The operator&apos;s pod and hook get none of the Ray pods&apos; patches. Only the keys below operator place them.</source>
        <translation>Pod und Hook des Operators erhalten keinen Patch der Ray-Pods. Nur die Schlüssel unter operator platzieren sie.</translation>
    </message>
    <message>
        <source>EKS and AKS do not taint Arm nodes, so a pod with x86 images can land on one and fail to start.</source>
        <translation>EKS und AKS geben Arm-Knoten keinen Taint. Ein Pod mit x86-Images kann dort landen und startet dann nicht.</translation>
    </message>
    <message>
        <source>Charts after 1.8.0</source>
        <translation>Charts nach 1.8.0</translation>
    </message>
    <message>
        <source>Workload namespace</source>
        <translation>Namespace der Workloads</translation>
    </message>
    <message>
        <source>Where workloads run unless their compute config says otherwise. It must be a managed namespace.</source>
        <translation>Wo Workloads laufen, wenn ihre Compute-Konfiguration nichts anderes sagt. Es muss ein verwalteter Namespace sein.</translation>
    </message>
    <message>
        <source>Create the workload account</source>
        <translation>Workload-Konto anlegen</translation>
    </message>
    <message>
        <source>Has the chart create the account in every namespace that gets workloads.</source>
        <translation>Lässt das Chart das Konto in jedem Namespace anlegen, der Workloads erhält.</translation>
    </message>
    <message>
        <source>Workload account annotations</source>
        <translation>Annotationen des Workload-Kontos</translation>
    </message>
    <message>
        <source>For the account that the chart creates, such as its cloud role.</source>
        <translation>Für das Konto, das das Chart anlegt, etwa seine Cloud-Rolle.</translation>
    </message>
    <message>
        <source>Format of the instance types</source>
        <translation>Format der Instanztypen</translation>
    </message>
    <message>
        <source>How the ConfigMap spells them.</source>
        <translation>Wie die ConfigMap sie schreibt.</translation>
    </message>
    <message>
        <source>Pods may read their node</source>
        <translation>Pods dürfen ihren Knoten lesen</translation>
    </message>
    <message>
        <source>Ray needs it to place work by topology.</source>
        <translation>Ray braucht das, um Arbeit nach Topologie zu platzieren.</translation>
    </message>
    <message>
        <source>GPU metrics namespace</source>
        <translation>Namespace der GPU-Metriken</translation>
    </message>
    <message>
        <source>Where your DCGM exporter runs. Without it there are no GPU metrics.</source>
        <translation>Wo Ihr DCGM-Exporter läuft. Ohne ihn gibt es keine GPU-Metriken.</translation>
    </message>
    <message>
        <source>GPU metrics Service</source>
        <translation>Service der GPU-Metriken</translation>
    </message>
    <message>
        <source>The name of the exporter&apos;s Service.</source>
        <translation>Der Name des Service des Exporters.</translation>
    </message>
    <message>
        <source>Rights by namespace</source>
        <translation>Rechte je Namespace</translation>
    </message>
    <message>
        <source>Binds the operator in each managed namespace, instead of in the whole cluster.</source>
        <translation>Bindet den Operator in jedem verwalteten Namespace statt im ganzen Cluster.</translation>
    </message>
    <message>
        <source>Find namespaces by label</source>
        <translation>Namespaces per Label finden</translation>
    </message>
    <message>
        <source>Every namespace that the selector matches is a managed one.</source>
        <translation>Jeder Namespace, auf den der Selektor passt, wird verwaltet.</translation>
    </message>
    <message>
        <source>Namespace selector</source>
        <translation>Namespace-Selektor</translation>
    </message>
    <message>
        <source>A label selector for the managed namespaces.</source>
        <translation>Ein Label-Selektor für die verwalteten Namespaces.</translation>
    </message>
    <message>
        <source>Own Traefik</source>
        <translation>Eigenes Traefik</translation>
    </message>
    <message>
        <source>Your own Traefik serves the Ingresses through its NGINX provider.</source>
        <translation>Ihr eigenes Traefik bedient die Ingresses über seinen NGINX-Provider.</translation>
    </message>
    <message>
        <source>Install Traefik</source>
        <translation>Traefik installieren</translation>
    </message>
    <message>
        <source>Installs the bundled Traefik in place of NGINX.</source>
        <translation>Installiert das mitgelieferte Traefik anstelle von NGINX.</translation>
    </message>
    <message>
        <source>Traefik chart</source>
        <translation>Traefik-Chart</translation>
    </message>
    <message>
        <source>Any value of the bundled Traefik chart.</source>
        <translation>Beliebige Werte des mitgelieferten Traefik-Charts.</translation>
    </message>
    <message>
        <source>The operator&apos;s pod no longer takes its account&apos;s name from operator.name.</source>
        <translation>Der Pod des Operators nimmt den Namen seines Kontos nicht mehr aus operator.name.</translation>
    </message>
    <message>
        <source>Placement</source>
        <translation>Platzierung</translation>
    </message>
    <message>
        <source>The operator&apos;s pod gets the affinity as well as the node selector. Before, the selector put it out of force.</source>
        <translation>Der Pod des Operators erhält neben dem Node-Selektor auch die Affinität. Zuvor setzte der Selektor sie außer Kraft.</translation>
    </message>
    <message>
        <source>The operator&apos;s pod carries the identity as an annotation, so a new identity restarts it.</source>
        <translation>Der Pod des Operators trägt die Identität als Annotation, sodass eine neue Identität ihn neu startet.</translation>
    </message>
    <message>
        <source>Rights</source>
        <translation>Rechte</translation>
    </message>
    <message>
        <source>Where Kueue is installed, the operator may manage its Workloads.</source>
        <translation>Wo Kueue installiert ist, darf der Operator dessen Workloads verwalten.</translation>
    </message>
    <message>
        <source>With the Gateway API, the operator may manage ReferenceGrants.</source>
        <translation>Mit der Gateway API darf der Operator ReferenceGrants verwalten.</translation>
    </message>
    <message>
        <source>Readiness</source>
        <translation>Bereitschaft</translation>
    </message>
    <message>
        <source>The operator&apos;s pod gets a readiness probe on port 8081, so a deploy that waits now waits for it.</source>
        <translation>Der Pod des Operators erhält eine Readiness-Probe auf Port 8081; ein wartendes Deployment wartet nun auf sie.</translation>
    </message>
    <message>
        <source>Secrets</source>
        <translation>Secrets</translation>
    </message>
    <message>
        <source>The credential Secrets that the chart creates are marked to be copied to the managed namespaces.</source>
        <translation>Die Zugangs-Secrets, die das Chart anlegt, werden zum Kopieren in die verwalteten Namespaces markiert.</translation>
    </message>
    <message>
        <source>The file is Terraform&apos;s, a helmfile, a cloud resource file or a manifest that does not install the operator.</source>
        <translation>Die Datei gehört zu Terraform, ist ein helmfile, eine Cloud-Ressourcen-Datei oder ein Manifest, das den Operator nicht installiert.</translation>
    </message>
    <message>
        <source>A Flux HelmRelease or an Argo CD Application names values that are not in the file, or that Argo CD passes over.</source>
        <translation>Ein Flux-HelmRelease oder eine Argo-CD-Application nennt Werte, die nicht in der Datei stehen oder die Argo CD übergeht.</translation>
    </message>
    <message>
        <source>A HelmRelease or an Application lets the controller choose among chart versions.</source>
        <translation>Ein HelmRelease oder eine Application überlässt dem Controller die Wahl der Chart-Version.</translation>
    </message>
    <message>
        <source>The file is neither the parameters file of the cloud resource template, nor a file for the anyscale program.</source>
        <translation>Die Datei ist weder die Parameterdatei der Vorlage für Cloud-Ressourcen noch eine Datei für das Programm anyscale.</translation>
    </message>
    <message>
        <source>Azure and the anyscale program refuse a key that they do not know, or whose value has another form.</source>
        <translation>Azure und das Programm anyscale lehnen einen Schlüssel ab, den sie nicht kennen oder dessen Wert eine andere Form hat.</translation>
    </message>
</context>
<context>
    <name>pw::AccessFields</name>
    <message>
        <source>Versioned, and closed to the public</source>
        <translation>Versioniert und nicht öffentlich</translation>
    </message>
    <message>
        <source>Bucket</source>
        <translation>Bucket</translation>
    </message>
    <message>
        <source>IAM role</source>
        <translation>IAM-Rolle</translation>
    </message>
    <message>
        <source>List, get, put and delete, in this bucket only</source>
        <translation>Auflisten, Lesen, Schreiben und Löschen, nur in diesem Bucket</translation>
    </message>
    <message>
        <source>Service account</source>
        <translation>Service-Account</translation>
    </message>
    <message>
        <source>Storage Admin on this bucket only, and signing as itself</source>
        <translation>Storage Admin nur für diesen Bucket, und Signieren im eigenen Namen</translation>
    </message>
    <message>
        <source>Storage account</source>
        <translation>Speicherkonto</translation>
    </message>
    <message>
        <source>Managed identity</source>
        <translation>Verwaltete Identität</translation>
    </message>
    <message>
        <source>Hierarchical, over TLS 1.2 only, and closed to the public</source>
        <translation>Hierarchisch, nur über TLS 1.2 und nicht öffentlich</translation>
    </message>
    <message>
        <source>Storage Blob Data Contributor on this account only</source>
        <translation>Storage Blob Data Contributor nur für dieses Konto</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>Teil</translation>
    </message>
    <message>
        <source>As it is made</source>
        <translation>So wird es angelegt</translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation>Cluster</translation>
    </message>
    <message>
        <source>Bucket and identity</source>
        <translation>Bucket und Identität</translation>
    </message>
    <message>
        <source>Proposed from the cluster&apos;s name</source>
        <translation>Wird aus dem Namen des Clusters vorgeschlagen</translation>
    </message>
    <message>
        <source>Its name in the cloud</source>
        <translation>Sein Name in der Cloud</translation>
    </message>
    <message>
        <source>CORS</source>
        <translation>CORS</translation>
    </message>
    <message>
        <source>Lets %1 read logs and files</source>
        <translation>Lässt %1 Logs und Dateien lesen</translation>
    </message>
    <message>
        <source>Trust</source>
        <translation>Vertrauen</translation>
    </message>
    <message>
        <source>Only the service account %1 in the namespace %2</source>
        <translation>Nur der Service-Account %1 im Namespace %2</translation>
    </message>
    <message>
        <source>Rights</source>
        <translation>Rechte</translation>
    </message>
</context>
<context>
    <name>pw::AccessStep</name>
    <message>
        <source>What is missing is made, and what exists is checked. Nothing is taken away, and nothing changes until you agree.</source>
        <translation>Fehlendes wird angelegt, Vorhandenes geprüft. Nichts wird entfernt, und nichts ändert sich ohne Ihre Zustimmung.</translation>
    </message>
    <message>
        <source>Check and make…</source>
        <translation>Prüfen und anlegen…</translation>
    </message>
    <message>
        <source>Save as Terraform…</source>
        <translation>Als Terraform speichern…</translation>
    </message>
    <message>
        <source>Save as a script…</source>
        <translation>Als Skript speichern…</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Export</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Als %1 gespeichert.</translation>
    </message>
</context>
<context>
    <name>pw::AgentPoolDialog</name>
    <message>
        <source>New AKS node pool</source>
        <translation>Neuer AKS-Knotenpool</translation>
    </message>
    <message>
        <source>Scale the pool %1</source>
        <translation>Pool %1 skalieren</translation>
    </message>
    <message>
        <source>Preview…</source>
        <translation>Vorschau…</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Name</translation>
    </message>
    <message>
        <source>Up to 12 lower-case letters and digits</source>
        <translation>Bis zu 12 Kleinbuchstaben und Ziffern</translation>
    </message>
    <message>
        <source>&amp;Size</source>
        <translation>&amp;Größe</translation>
    </message>
    <message>
        <source>&amp;Zones</source>
        <translation>&amp;Zonen</translation>
    </message>
    <message>
        <source>Market</source>
        <translation>Markt</translation>
    </message>
    <message>
        <source>Spot</source>
        <translation>Spot</translation>
    </message>
    <message>
        <source>Autoscaler</source>
        <translation>Autoscaler</translation>
    </message>
    <message>
        <source>Scale with demand</source>
        <translation>Nach Bedarf skalieren</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Jetzt</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>Mindestens</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>Höchstens</translation>
    </message>
    <message>
        <source>&amp;Taints</source>
        <translation>&amp;Taints</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>Labels</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>Tags</translation>
    </message>
    <message numerus="yes">
        <source>%n GPU(s)</source>
        <translation>
            <numerusform>%n GPU</numerusform>
            <numerusform>%n GPUs</numerusform>
        </translation>
    </message>
    <message>
        <source>Search the region&apos;s sizes: D16s, GPU, 16 cores</source>
        <translation>Größen der Region suchen: D16s, GPU, 16 Kerne</translation>
    </message>
    <message>
        <source>Sizes</source>
        <translation>Größen</translation>
    </message>
    <message numerus="yes">
        <source>%1   %n core(s), %2 GiB</source>
        <translation>
            <numerusform>%1   %n Kern, %2 GiB</numerusform>
            <numerusform>%1   %n Kerne, %2 GiB</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>pw::AksPoolsTab</name>
    <message>
        <source>Pool</source>
        <translation>Pool</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>Cores left in quota</source>
        <translation>Restkontingent (Kerne)</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Neu laden</translation>
    </message>
    <message>
        <source>New…</source>
        <translation>Neu…</translation>
    </message>
    <message>
        <source>Scale…</source>
        <translation>Skalieren…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Löschen…</translation>
    </message>
    <message>
        <source>Use for fit</source>
        <translation>Übernehmen</translation>
    </message>
    <message>
        <source>Copy these pools into the project, for the other tabs</source>
        <translation>Diese Pools für die anderen Tabs ins Projekt kopieren</translation>
    </message>
    <message>
        <source>AKS cluster</source>
        <translation>AKS-Cluster</translation>
    </message>
    <message>
        <source>This tab changes the real cluster, after showing what would happen.</source>
        <translation>Dieser Tab ändert den echten Cluster und zeigt vorher, was geschehen würde.</translation>
    </message>
    <message>
        <source>Reading the node pools…</source>
        <translation>Knotenpools werden gelesen…</translation>
    </message>
    <message>
        <source>Sizes and quota could not be read. %1</source>
        <translation>Größen und Kontingent konnten nicht gelesen werden. %1</translation>
    </message>
    <message>
        <source>%1 (%2 to %3)</source>
        <translation>%1 (%2 bis %3)</translation>
    </message>
    <message>
        <source>System</source>
        <translation>System</translation>
    </message>
    <message>
        <source>Spot</source>
        <translation>Spot</translation>
    </message>
    <message>
        <source>On-demand</source>
        <translation>On-Demand</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Done. Use for fit copies the pools into the project.</source>
        <translation>Fertig. „Übernehmen“ kopiert die Pools ins Projekt.</translation>
    </message>
    <message>
        <source>Use the cluster&apos;s node pools</source>
        <translation>Knotenpools des Clusters übernehmen</translation>
    </message>
    <message>
        <source>The project now has these pools, in place of its earlier ones.</source>
        <translation>Das Projekt hat jetzt diese Pools anstelle der bisherigen.</translation>
    </message>
    <message>
        <source>Sign in and pick a cluster to see its pools.</source>
        <translation>Melden Sie sich an und wählen Sie einen Cluster, um seine Pools zu sehen.</translation>
    </message>
    <message>
        <source>Pools in Azure</source>
        <translation>Pools in Azure</translation>
    </message>
</context>
<context>
    <name>pw::AzurePicker</name>
    <message>
        <source>Reload the list</source>
        <translation>Liste neu laden</translation>
    </message>
    <message>
        <source>Sign in to pick from a list</source>
        <translation>Zur Auswahl aus einer Liste anmelden</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>Wird geladen…</translation>
    </message>
    <message>
        <source>None found</source>
        <translation>Nichts gefunden</translation>
    </message>
    <message>
        <source>Pick one</source>
        <translation>Auswählen</translation>
    </message>
</context>
<context>
    <name>pw::AzureSession</name>
    <message>
        <source>This account sees no subscription.</source>
        <translation>Dieses Konto sieht kein Abonnement.</translation>
    </message>
    <message>
        <source>Sign in to another tenant.</source>
        <translation>Melden Sie sich bei einem anderen Mandanten an.</translation>
    </message>
    <message>
        <source>Sign in to Azure first.</source>
        <translation>Melden Sie sich zuerst bei Azure an.</translation>
    </message>
</context>
<context>
    <name>pw::BaselineBar</name>
    <message>
        <source>The saved files</source>
        <translation>Gespeicherte Dateien</translation>
    </message>
    <message>
        <source>All but the last file</source>
        <translation>Alle außer der letzten Datei</translation>
    </message>
    <message>
        <source>Other files</source>
        <translation>Andere Dateien</translation>
    </message>
    <message>
        <source>Another environment</source>
        <translation>Andere Umgebung</translation>
    </message>
    <message>
        <source>A git commit</source>
        <translation>Git-Commit</translation>
    </message>
    <message>
        <source>The live release</source>
        <translation>Laufendes Release</translation>
    </message>
    <message>
        <source>Another chart version</source>
        <translation>Andere Chart-Version</translation>
    </message>
    <message>
        <source>Branch or commit</source>
        <translation>Branch oder Commit</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Version</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Auswählen…</translation>
    </message>
    <message>
        <source>Read</source>
        <translation>Lesen</translation>
    </message>
    <message>
        <source>Compare with</source>
        <translation>Vergleichen mit</translation>
    </message>
    <message>
        <source>Environment</source>
        <translation>Umgebung</translation>
    </message>
    <message>
        <source>The project has no other</source>
        <translation>Keine weitere im Projekt</translation>
    </message>
    <message>
        <source>Values and projects (*.yaml *.yml *.json);;All files (*)</source>
        <translation>Werte und Projekte (*.yaml *.yml *.json);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Reading the release…</source>
        <translation>Release wird gelesen…</translation>
    </message>
    <message>
        <source>These values are in no file yet, and so in no repository.</source>
        <translation>Diese Werte stehen noch in keiner Datei und damit in keinem Repository.</translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation>%1 wird gelesen…</translation>
    </message>
    <message>
        <source>chart %1</source>
        <translation>Chart %1</translation>
    </message>
</context>
<context>
    <name>pw::ChartDialog</name>
    <message>
        <source>Chart</source>
        <translation>Chart</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Anwenden</translation>
    </message>
    <message>
        <source>&amp;Exact mode: have Helm render this chart</source>
        <translation>&amp;Exakter Modus: Helm rendert dieses Chart</translation>
    </message>
    <message>
        <source>Tell from the keys</source>
        <translation>An den Schlüsseln erkennen</translation>
    </message>
    <message>
        <source>A folder, an archive, or a reference that Helm can pull.</source>
        <translation>Ein Ordner, ein Archiv oder eine Referenz, die Helm laden kann.</translation>
    </message>
    <message>
        <source>Instance types, patches and keys then come from the chart itself, whatever its version.</source>
        <translation>Instanztypen, Patches und Schlüssel kommen dann aus dem Chart selbst, gleich welcher Version.</translation>
    </message>
    <message>
        <source>&amp;Version</source>
        <translation>&amp;Version</translation>
    </message>
    <message>
        <source>&amp;Chart</source>
        <translation>&amp;Chart</translation>
    </message>
    <message>
        <source>Chart %1 is assumed</source>
        <translation>Chart %1 wird angenommen</translation>
    </message>
    <message>
        <source>These values are for chart %1</source>
        <translation>Diese Werte sind für Chart %1</translation>
    </message>
    <message>
        <source>Choose another version to see what it changes for them. Those in the list have built-in rules; later ones need exact mode.</source>
        <translation>Wählen Sie eine andere Version, um zu sehen, was sie daran ändert. Die Versionen der Liste haben eingebaute Regeln; spätere brauchen den exakten Modus.</translation>
    </message>
    <message>
        <source>Nothing differs in effect</source>
        <translation>In der Wirkung unterscheidet sich nichts</translation>
    </message>
    <message>
        <source>Change the chart</source>
        <translation>Chart ändern</translation>
    </message>
</context>
<context>
    <name>pw::CheckField</name>
    <message>
        <source>Off</source>
        <translation>Aus</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Ein</translation>
    </message>
</context>
<context>
    <name>pw::ChoresTab</name>
    <message>
        <source>Node pools</source>
        <translation>Knotenpools</translation>
    </message>
    <message>
        <source>Reads the nodes as pools, with what their DaemonSets really take. Pools of the same name are replaced.</source>
        <translation>Liest die Knoten als Pools ein, samt dem echten Bedarf ihrer DaemonSets. Gleichnamige Pools werden ersetzt.</translation>
    </message>
    <message>
        <source>Import nodes</source>
        <translation>Knoten importieren</translation>
    </message>
    <message>
        <source>Before a cluster upgrade</source>
        <translation>Vor einem Cluster-Upgrade</translation>
    </message>
    <message>
        <source>The head pods&apos; disruption budget stops nodes from draining. Remove it for the upgrade, and restore it afterwards.</source>
        <translation>Das Disruption-Budget der Head-Pods verhindert das Leeren von Knoten. Entfernen Sie es für das Upgrade und stellen Sie es danach wieder her.</translation>
    </message>
    <message>
        <source>Show the budget</source>
        <translation>Budget anzeigen</translation>
    </message>
    <message>
        <source>AWS Load Balancer Controller</source>
        <translation>AWS Load Balancer Controller</translation>
    </message>
    <message>
        <source>Find the address…</source>
        <translation>Adresse ermitteln…</translation>
    </message>
    <message>
        <source>Direct ConfigMap update</source>
        <translation>ConfigMaps direkt aktualisieren</translation>
    </message>
    <message>
        <source>Writes instance types and patches without Helm. The next deploy replaces them.</source>
        <translation>Schreibt Instanztypen und Patches ohne Helm. Die nächste Bereitstellung ersetzt sie.</translation>
    </message>
    <message>
        <source>Plan the update</source>
        <translation>Aktualisierung planen</translation>
    </message>
    <message>
        <source>Reading the nodes…</source>
        <translation>Knoten werden gelesen…</translation>
    </message>
    <message>
        <source>Import node pools</source>
        <translation>Knotenpools importieren</translation>
    </message>
    <message>
        <source>Reading the budget…</source>
        <translation>Budget wird gelesen…</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Load balancer address</source>
        <translation>Load-Balancer-Adresse</translation>
    </message>
    <message>
        <source>&amp;Group</source>
        <translation>&amp;Gruppe</translation>
    </message>
    <message>
        <source>&amp;Scheme</source>
        <translation>&amp;Schema</translation>
    </message>
    <message>
        <source>Preview…</source>
        <translation>Vorschau…</translation>
    </message>
    <message numerus="yes">
        <source>Imported %n pool(s). Of those that have no node now, only provisioners are found.</source>
        <translation>
            <numerusform>%n Pool importiert. Von denen ohne Knoten werden nur Provisioner gefunden.</numerusform>
            <numerusform>%n Pools importiert. Von denen ohne Knoten werden nur Provisioner gefunden.</numerusform>
        </translation>
    </message>
    <message>
        <source>Creates an ingress without traffic, and stores its hostname as the ingress address. The ingress stays, so that the hostname lasts.</source>
        <translation>Erstellt einen Ingress ohne Verkehr und speichert seinen Hostnamen als Ingress-Adresse. Der Ingress bleibt, damit der Hostname erhalten bleibt.</translation>
    </message>
</context>
<context>
    <name>pw::ChosenResource</name>
    <message>
        <source>Change the cloud resource</source>
        <translation>Cloud-Ressource ändern</translation>
    </message>
    <message>
        <source>Remove the cloud resource from the project</source>
        <translation>Cloud-Ressource aus dem Projekt entfernen</translation>
    </message>
</context>
<context>
    <name>pw::ClusterJobs</name>
    <message>
        <source>Retry</source>
        <translation>Erneut versuchen</translation>
    </message>
</context>
<context>
    <name>pw::ClusterSession</name>
    <message>
        <source>Change the target</source>
        <translation>Ziel ändern</translation>
    </message>
</context>
<context>
    <name>pw::ClusterStep</name>
    <message>
        <source>Connect to the cluster</source>
        <translation>Mit dem Cluster verbinden</translation>
    </message>
    <message>
        <source>Work offline, and describe its pools</source>
        <translation>Offline arbeiten und seine Pools beschreiben</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Verbinden</translation>
    </message>
    <message>
        <source>Provider</source>
        <translation>Anbieter</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>Region</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Verbindung wird hergestellt…</translation>
    </message>
    <message>
        <source>Import node pools</source>
        <translation>Knotenpools importieren</translation>
    </message>
    <message>
        <source>The operator&apos;s namespace</source>
        <translation>Namespace des Operators</translation>
    </message>
</context>
<context>
    <name>pw::CodeView</name>
    <message>
        <source>YAML text</source>
        <translation>YAML-Text</translation>
    </message>
    <message>
        <source>Differences</source>
        <translation>Unterschiede</translation>
    </message>
</context>
<context>
    <name>pw::ColdStartTab</name>
    <message>
        <source>Autoscaler tags</source>
        <translation>Autoscaler-Tags</translation>
    </message>
    <message>
        <source>Pre-pull DaemonSet</source>
        <translation>Pre-Pull-DaemonSet</translation>
    </message>
    <message>
        <source>Warm spare capacity</source>
        <translation>Warme Reserve</translation>
    </message>
    <message>
        <source>AKS artifact streaming</source>
        <translation>AKS-Artefaktstreaming</translation>
    </message>
    <message>
        <source> GB</source>
        <translation> GB</translation>
    </message>
    <message>
        <source> MB/s</source>
        <translation> MB/s</translation>
    </message>
    <message>
        <source> spare</source>
        <translation> in Reserve</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>Image</translation>
    </message>
    <message>
        <source>Pool</source>
        <translation>Pool</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Speichern unter…</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Export</translation>
    </message>
    <message>
        <source>Remedy</source>
        <translation>Abhilfe</translation>
    </message>
    <message>
        <source>Boot</source>
        <translation>Start</translation>
    </message>
    <message>
        <source> s</source>
        <translation> s</translation>
    </message>
    <message>
        <source>GPU driver</source>
        <translation>GPU-Treiber</translation>
    </message>
    <message>
        <source>Image size</source>
        <translation>Image-Größe</translation>
    </message>
    <message>
        <source>Pull rate</source>
        <translation>Laderate</translation>
    </message>
    <message>
        <source>Your figures</source>
        <translation>Ihre Zahlen</translation>
    </message>
    <message>
        <source>These are guesses until you change them.</source>
        <translation>Dies sind Schätzungen, bis Sie sie ändern.</translation>
    </message>
    <message>
        <source>Spare nodes</source>
        <translation>Reserveknoten</translation>
    </message>
    <message>
        <source>A pod waits about %1 min %2 s for a new node</source>
        <translation>Ein Pod wartet etwa %1 min %2 s auf einen neuen Knoten</translation>
    </message>
    <message>
        <source>Autoscaler</source>
        <translation>Autoscaler</translation>
    </message>
    <message>
        <source>On a spare node that has pulled the image, it starts at once.</source>
        <translation>Auf einem Reserveknoten, der das Image schon hat, startet er sofort.</translation>
    </message>
    <message>
        <source>New node</source>
        <translation>Neuer Knoten</translation>
    </message>
    <message>
        <source>Spare node</source>
        <translation>Reserveknoten</translation>
    </message>
    <message>
        <source>Images, with commas</source>
        <translation>Images, mit Kommas</translation>
    </message>
    <message>
        <source>Pull secrets</source>
        <translation>Pull-Secrets</translation>
    </message>
</context>
<context>
    <name>pw::CommandBox</name>
    <message>
        <source>The same by hand</source>
        <translation>Dasselbe von Hand</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
</context>
<context>
    <name>pw::CommandPalette</name>
    <message>
        <source>Type a command, a setting or an instance type</source>
        <translation>Befehl, Einstellung oder Instanztyp eingeben</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Befehle</translation>
    </message>
</context>
<context>
    <name>pw::ComparePage</name>
    <message>
        <source>Report</source>
        <translation>Bericht</translation>
    </message>
    <message>
        <source>Filter changes</source>
        <translation>Änderungen filtern</translation>
    </message>
    <message>
        <source>Copy as Markdown</source>
        <translation>Als Markdown kopieren</translation>
    </message>
    <message>
        <source>Copied.</source>
        <translation>Kopiert.</translation>
    </message>
    <message>
        <source>Save as Markdown…</source>
        <translation>Als Markdown speichern…</translation>
    </message>
    <message>
        <source>Save as HTML…</source>
        <translation>Als HTML speichern…</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>Save report</source>
        <translation>Bericht speichern</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Als %1 gespeichert.</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleich</translation>
    </message>
    <message>
        <source>What changes in effect from %1 to the open values.</source>
        <translation>Was sich von %1 zu den offenen Werten in der Wirkung ändert.</translation>
    </message>
    <message>
        <source>What changes in effect from other values to the open ones.</source>
        <translation>Was sich von anderen Werten zu den offenen in der Wirkung ändert.</translation>
    </message>
    <message>
        <source>Nothing matches</source>
        <translation>Keine Treffer</translation>
    </message>
    <message>
        <source>Try fewer words.</source>
        <translation>Versuchen Sie weniger Wörter.</translation>
    </message>
    <message>
        <source>Nothing differs in effect</source>
        <translation>In der Wirkung unterscheidet sich nichts</translation>
    </message>
    <message>
        <source>Edit the values, or compare with another environment, a git commit or the live release.</source>
        <translation>Ändern Sie die Werte, oder vergleichen Sie mit einer anderen Umgebung, einem Git-Commit oder dem laufenden Release.</translation>
    </message>
    <message>
        <source>There is nothing to compare with yet</source>
        <translation>Es gibt noch nichts zum Vergleichen</translation>
    </message>
    <message>
        <source>Choose the other side above.</source>
        <translation>Wählen Sie oben die andere Seite.</translation>
    </message>
</context>
<context>
    <name>pw::ComputeConfigForm</name>
    <message>
        <source>Set %1</source>
        <translation>%1 setzen</translation>
    </message>
    <message>
        <source>any</source>
        <translation>beliebig</translation>
    </message>
    <message>
        <source>Wait before the next resource</source>
        <translation>Wartezeit je Ressource</translation>
    </message>
    <message>
        <source>Cloud resource</source>
        <translation>Cloud-Ressource</translation>
    </message>
    <message>
        <source>Zones, in order</source>
        <translation>Zonen, der Reihe nach</translation>
    </message>
    <message>
        <source>Scale across zones</source>
        <translation>Zonenübergreifend</translation>
    </message>
    <message>
        <source>Add a worker group</source>
        <translation>Worker-Gruppe hinzufügen</translation>
    </message>
    <message>
        <source>Add a fallback</source>
        <translation>Ausweichziel hinzufügen</translation>
    </message>
    <message>
        <source>Remove this resource</source>
        <translation>Ressource entfernen</translation>
    </message>
    <message>
        <source>Remove a fallback</source>
        <translation>Ausweichziel entfernen</translation>
    </message>
    <message>
        <source>Advanced config…</source>
        <translation>Erweitert…</translation>
    </message>
    <message>
        <source>The compute config is not in this file</source>
        <translation>Die Compute-Config steht nicht in dieser Datei</translation>
    </message>
    <message>
        <source>The workload names one that is registered with Anyscale.</source>
        <translation>Der Workload nennt eine, die bei Anyscale registriert ist.</translation>
    </message>
    <message>
        <source>The file cannot be read as a workload</source>
        <translation>Die Datei lässt sich nicht als Workload lesen</translation>
    </message>
    <message>
        <source>Placement says where the fault is.</source>
        <translation>Unter „Platzierung“ steht, wo der Fehler liegt.</translation>
    </message>
    <message>
        <source>Advanced config</source>
        <translation>Erweiterte Konfiguration</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Anwenden</translation>
    </message>
    <message>
        <source>These fields are laid over the pod before the patches run.</source>
        <translation>Diese Felder werden vor den Patches über den Pod gelegt.</translation>
    </message>
    <message>
        <source>Set the advanced config</source>
        <translation>Erweiterte Konfiguration setzen</translation>
    </message>
</context>
<context>
    <name>pw::ContextPicker</name>
    <message>
        <source>Context</source>
        <translation>Kontext</translation>
    </message>
    <message>
        <source>No kubeconfig</source>
        <translation>Keine Kubeconfig</translation>
    </message>
    <message>
        <source>Use another kubeconfig…</source>
        <translation>Andere Kubeconfig verwenden…</translation>
    </message>
    <message>
        <source>Kubeconfig</source>
        <translation>Kubeconfig</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
</context>
<context>
    <name>pw::CorsStep</name>
    <message>
        <source>The console reads logs straight from the bucket, so the bucket must allow it. Rules that are there are kept.</source>
        <translation>Die Konsole liest Logs direkt aus dem Bucket, der das erlauben muss. Vorhandene Regeln bleiben erhalten.</translation>
    </message>
    <message>
        <source>Read the rules…</source>
        <translation>Regeln lesen…</translation>
    </message>
</context>
<context>
    <name>pw::CostTab</name>
    <message>
        <source>An hour now</source>
        <translation>Jetzt pro Stunde</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>Mindestens</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>Höchstens</translation>
    </message>
    <message>
        <source>Pool</source>
        <translation>Pool</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>One node</source>
        <translation>Ein Knoten</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Jetzt</translation>
    </message>
    <message>
        <source>Instance type</source>
        <translation>Instanztyp</translation>
    </message>
    <message>
        <source>A pod</source>
        <translation>Ein Pod</translation>
    </message>
    <message>
        <source>Stranded</source>
        <translation>Ungenutzt</translation>
    </message>
    <message>
        <source>Cost of the pools</source>
        <translation>Kosten der Pools</translation>
    </message>
    <message>
        <source>Cost of one pod</source>
        <translation>Kosten eines Pods</translation>
    </message>
    <message>
        <source>No instance type fits a pool.</source>
        <translation>Kein Instanztyp passt in einen Pool.</translation>
    </message>
    <message>
        <source>Look for cheaper pools</source>
        <translation>Günstigere Pools suchen</translation>
    </message>
    <message>
        <source>Pools</source>
        <translation>Pools</translation>
    </message>
    <message>
        <source>US dollars for an hour, for the machines alone</source>
        <translation>US-Dollar pro Stunde, nur für die Maschinen</translation>
    </message>
    <message>
        <source>One pod</source>
        <translation>Ein Pod</translation>
    </message>
    <message>
        <source>On a node that is full of such pods</source>
        <translation>Auf einem Knoten voller solcher Pods</translation>
    </message>
    <message>
        <source>Varies</source>
        <translation>Verschieden</translation>
    </message>
    <message>
        <source>%1 for a month of 730 hours</source>
        <translation>%1 für einen Monat zu 730 Stunden</translation>
    </message>
    <message numerus="yes">
        <source>%n pool(s) without a figure</source>
        <translation>
            <numerusform>%n Pool ohne Angabe</numerusform>
            <numerusform>%n Pools ohne Angabe</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>pw::CreateStep</name>
    <message>
        <source>In the cloud</source>
        <translation>In der Cloud</translation>
    </message>
    <message>
        <source>Provider</source>
        <translation>Anbieter</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>Region</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>ID</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Add to the project</source>
        <translation>Zum Projekt hinzufügen</translation>
    </message>
    <message>
        <source>Add a cloud resource from Azure</source>
        <translation>Cloud-Ressource aus Azure hinzufügen</translation>
    </message>
    <message>
        <source>Delete from Azure…</source>
        <translation>Aus Azure löschen…</translation>
    </message>
    <message>
        <source>Preview and create…</source>
        <translation>Prüfen und erstellen…</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Neu laden</translation>
    </message>
    <message>
        <source>Listing the cloud&apos;s resources…</source>
        <translation>Ressourcen der Cloud werden aufgelistet…</translation>
    </message>
    <message>
        <source>Sign in and pick a cloud under Fields to see its resources.</source>
        <translation>Melden Sie sich an und wählen Sie unter „Felder“ eine Cloud, um ihre Ressourcen zu sehen.</translation>
    </message>
    <message>
        <source>A cloud on Azure is reached through ARM, and any other through the anyscale program. Nothing is created until you agree.</source>
        <translation>Eine Cloud auf Azure wird über ARM erreicht, jede andere über das Programm anyscale. Nichts wird ohne Ihre Zustimmung erstellt.</translation>
    </message>
</context>
<context>
    <name>pw::DeployPage</name>
    <message>
        <source>Deploy with Helm</source>
        <translation>Mit Helm bereitstellen</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>Plan</translation>
    </message>
    <message>
        <source>Release and drift</source>
        <translation>Release und Drift</translation>
    </message>
    <message>
        <source>Chores</source>
        <translation>Wartung</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>AKS extension</source>
        <translation>AKS-Erweiterung</translation>
    </message>
    <message>
        <source>Deploy</source>
        <translation>Bereitstellen</translation>
    </message>
    <message>
        <source>These values are tied to no cluster</source>
        <translation>Diese Werte gehören zu keinem Cluster</translation>
    </message>
    <message>
        <source>Choose a target to deploy them from here, or export them for your own pipeline.</source>
        <translation>Wählen Sie ein Ziel, um sie von hier bereitzustellen, oder exportieren Sie sie für Ihre eigene Pipeline.</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Export</translation>
    </message>
    <message>
        <source>The release %1/%2 in “%3”.</source>
        <translation>Das Release %1/%2 in „%3“.</translation>
    </message>
    <message>
        <source>What would change in the cluster, before anything does.</source>
        <translation>Was sich im Cluster ändern würde, bevor es geschieht.</translation>
    </message>
</context>
<context>
    <name>pw::DeployStep</name>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>Checklist</source>
        <translation>Checkliste</translation>
    </message>
    <message>
        <source>&amp;Folder</source>
        <translation>&amp;Ordner</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Auswählen…</translation>
    </message>
    <message>
        <source>Only export the folder</source>
        <translation>Nur Ordner exportieren</translation>
    </message>
    <message>
        <source>Exported. To deploy, run %1.</source>
        <translation>Exportiert. Zum Bereitstellen führen Sie %1 aus.</translation>
    </message>
    <message>
        <source>Save project</source>
        <translation>Projekt speichern</translation>
    </message>
    <message>
        <source>Replace files in %1?</source>
        <translation>Dateien in %1 ersetzen?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>That step is done.</source>
        <translation>Dieser Schritt ist erledigt.</translation>
    </message>
    <message>
        <source>The operator is deployed and Ready.</source>
        <translation>Der Operator ist bereitgestellt und Ready.</translation>
    </message>
    <message>
        <source>Retry this step</source>
        <translation>Schritt wiederholen</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Erledigt</translation>
    </message>
    <message>
        <source>To do</source>
        <translation>Offen</translation>
    </message>
    <message>
        <source>Running…</source>
        <translation>Läuft…</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Fehlgeschlagen</translation>
    </message>
    <message>
        <source>Deploy…</source>
        <translation>Bereitstellen…</translation>
    </message>
    <message>
        <source>Continue deploying…</source>
        <translation>Bereitstellung fortsetzen…</translation>
    </message>
    <message>
        <source>&amp;Environment</source>
        <translation>&amp;Umgebung</translation>
    </message>
    <message>
        <source>A folder of this name beside %1 gets the values, Terraform, manifests and a script of the steps below. It holds no secret.</source>
        <translation>Ein Ordner dieses Namens neben %1 erhält die Werte, Terraform, Manifeste und ein Skript der Schritte unten. Er enthält kein Geheimnis.</translation>
    </message>
    <message>
        <source>It gets the project, the values, Terraform, manifests and a script of the steps below. It holds no secret, so it is fit for git.</source>
        <translation>Er erhält das Projekt, die Werte, Terraform, Manifeste und ein Skript der Schritte unten. Er enthält kein Geheimnis und eignet sich daher für git.</translation>
    </message>
    <message>
        <source>Save the answers…</source>
        <translation>Antworten speichern…</translation>
    </message>
    <message>
        <source>Save the answers</source>
        <translation>Antworten speichern</translation>
    </message>
    <message>
        <source>Saved. This runs the same set-up without a window: %1</source>
        <translation>Gespeichert. So läuft dieselbe Einrichtung ohne Fenster: %1</translation>
    </message>
</context>
<context>
    <name>pw::DiskFollower</name>
    <message>
        <source>%1 is gone from the disk, or cannot be read. What it held is still open here.</source>
        <translation>%1 ist vom Datenträger verschwunden oder nicht lesbar. Der Inhalt ist hier noch geöffnet.</translation>
    </message>
    <message>
        <source>Reload %1</source>
        <translation>%1 neu laden</translation>
    </message>
    <message>
        <source>%1 has changed on disk and was read again. Undo brings back what was here.</source>
        <translation>%1 wurde auf dem Datenträger geändert und neu gelesen. „Rückgängig“ holt den vorherigen Stand zurück.</translation>
    </message>
</context>
<context>
    <name>pw::DoctorTab</name>
    <message>
        <source>Passed</source>
        <translation>Bestanden</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Warnung</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Fehlgeschlagen</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Unbekannt</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>Prüfungen</translation>
    </message>
    <message>
        <source>Save a support bundle…</source>
        <translation>Support-Paket speichern…</translation>
    </message>
    <message>
        <source>Is the operator well?</source>
        <translation>Geht es dem Operator gut?</translation>
    </message>
    <message>
        <source>The doctor checks its pods, health, identity, webhook, address, device plugins and drift. It changes nothing.</source>
        <translation>Die Diagnose prüft Pods, Zustand, Identität, Webhook, Adresse, Device-Plugins und Drift. Sie ändert nichts.</translation>
    </message>
    <message>
        <source>Run the doctor</source>
        <translation>Diagnose starten</translation>
    </message>
    <message>
        <source>Reading the operator…</source>
        <translation>Operator wird gelesen…</translation>
    </message>
    <message>
        <source>Checked at %1</source>
        <translation>Geprüft um %1</translation>
    </message>
    <message>
        <source>Save a support bundle</source>
        <translation>Support-Paket speichern</translation>
    </message>
    <message>
        <source>Collecting logs and events…</source>
        <translation>Logs und Ereignisse werden gesammelt…</translation>
    </message>
    <message>
        <source>%1 is written. Known secrets are masked; look through it before you send it.</source>
        <translation>%1 ist geschrieben. Bekannte Geheimnisse sind maskiert; sehen Sie es vor dem Senden durch.</translation>
    </message>
</context>
<context>
    <name>pw::Document</name>
    <message>
        <source>Typing</source>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>This value is shared through the anchor &amp;%1.</source>
        <translation>Dieser Wert wird über den Anker &amp;%1 mehrfach verwendet.</translation>
    </message>
    <message>
        <source>Only this place will change; the others keep their value. To change them all, edit the anchor in the YAML.</source>
        <translation>Nur diese Stelle ändert sich; die anderen behalten ihren Wert. Um alle zu ändern, bearbeiten Sie den Anker im YAML.</translation>
    </message>
    <message>
        <source>Change only here</source>
        <translation>Nur hier ändern</translation>
    </message>
    <message>
        <source>Overridden by %1, which comes later.</source>
        <translation>Wird später von %1 überschrieben.</translation>
    </message>
    <message>
        <source>Add values file</source>
        <translation>Wertedatei hinzufügen</translation>
    </message>
    <message>
        <source>Reorder values files</source>
        <translation>Wertedateien umsortieren</translation>
    </message>
</context>
<context>
    <name>pw::EditScope</name>
    <message numerus="yes">
        <source>Edits go to %1, which %n environment(s) share</source>
        <translation>
            <numerusform>Änderungen gehen in %1, genutzt von %n Umgebung</numerusform>
            <numerusform>Änderungen gehen in %1, genutzt von %n Umgebungen</numerusform>
        </translation>
    </message>
    <message>
        <source>Edits go to %1</source>
        <translation>Änderungen gehen in %1</translation>
    </message>
</context>
<context>
    <name>pw::EffectsView</name>
    <message>
        <source>Shown</source>
        <translation>Angezeigt</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>Fehlt</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Unbekannt</translation>
    </message>
    <message>
        <source>What the patches do</source>
        <translation>Wirkung der Patches</translation>
    </message>
    <message>
        <source>No patch changes this object.</source>
        <translation>Kein Patch ändert dieses Objekt.</translation>
    </message>
</context>
<context>
    <name>pw::EnvironmentDialogs</name>
    <message>
        <source>What is open now</source>
        <translation>Was jetzt geöffnet ist</translation>
    </message>
    <message>
        <source>It becomes the first environment, and keeps its node pools, target and cloud resources.</source>
        <translation>Es wird zur ersten Umgebung und behält seine Knotenpools, sein Ziel und seine Cloud-Ressourcen.</translation>
    </message>
    <message>
        <source>&amp;Its name</source>
        <translation>Name der &amp;ersten Umgebung</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>&amp;Files that all share</source>
        <translation>&amp;Gemeinsame Dateien</translation>
    </message>
    <message>
        <source>Add an environment</source>
        <translation>Umgebung hinzufügen</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Name</translation>
    </message>
    <message>
        <source>Its own values</source>
        <translation>Eigene Werte</translation>
    </message>
    <message>
        <source>A new, empty file</source>
        <translation>Eine neue, leere Datei</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Auswählen…</translation>
    </message>
    <message>
        <source>Values (*.yaml *.yml *.json);;All files (*)</source>
        <translation>Werte (*.yaml *.yml *.json);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Add the environment %1</source>
        <translation>Umgebung %1 hinzufügen</translation>
    </message>
    <message>
        <source>Duplicate the environment</source>
        <translation>Umgebung duplizieren</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplizieren</translation>
    </message>
    <message>
        <source>The copy gets the node pools, the chart version and copies of the environment&apos;s own files. Give it its own cluster and cloud resource ID before you deploy it.</source>
        <translation>Die Kopie erhält die Knotenpools, die Chart-Version und Kopien der eigenen Dateien der Umgebung. Geben Sie ihr vor dem Bereitstellen einen eigenen Cluster und eine eigene Cloud-Ressourcen-ID.</translation>
    </message>
    <message>
        <source>The environment %1</source>
        <translation>Umgebung %1</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Anwenden</translation>
    </message>
    <message>
        <source>Cloud &amp;resource</source>
        <translation>&amp;Cloud-Ressource</translation>
    </message>
    <message>
        <source>What a job gives as cloud_resource</source>
        <translation>Was ein Job als cloud_resource angibt</translation>
    </message>
    <message>
        <source>Re&amp;gion</source>
        <translation>&amp;Region</translation>
    </message>
    <message>
        <source>Where the values do not say</source>
        <translation>Falls die Werte keine nennen</translation>
    </message>
    <message>
        <source>Chart &amp;version</source>
        <translation>Chart-&amp;Version</translation>
    </message>
    <message>
        <source>Tell from the keys</source>
        <translation>An den Schlüsseln erkennen</translation>
    </message>
    <message>
        <source>&amp;Protected: changing its cluster takes typing its name</source>
        <translation>&amp;Geschützt: Änderungen am Cluster erfordern die Eingabe des Namens</translation>
    </message>
    <message>
        <source>Its cluster is chosen on the Deploy page.</source>
        <translation>Ihr Cluster wird auf der Seite „Bereitstellen“ gewählt.</translation>
    </message>
    <message>
        <source>Change the environment %1</source>
        <translation>Umgebung %1 ändern</translation>
    </message>
    <message>
        <source>Remove %1 from the project?</source>
        <translation>%1 aus dem Projekt entfernen?</translation>
    </message>
    <message>
        <source>Its files stay on disk, and its cluster is not touched. Undo brings it back.</source>
        <translation>Ihre Dateien bleiben erhalten, und ihr Cluster bleibt unberührt. „Rückgängig“ holt sie zurück.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Remove the environment %1</source>
        <translation>Umgebung %1 entfernen</translation>
    </message>
</context>
<context>
    <name>pw::EnvironmentsPage</name>
    <message>
        <source>Environment</source>
        <translation>Umgebung</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Ort</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>Problem</translation>
    </message>
    <message>
        <source>One project for every cluster</source>
        <translation>Ein Projekt für alle Cluster</translation>
    </message>
    <message>
        <source>Environments such as dev and prod share base files. Each adds its own values, chart version, node pools and target, and you see here what an edit does to all of them.</source>
        <translation>Umgebungen wie dev und prod teilen sich Basisdateien. Jede ergänzt eigene Werte, Chart-Version, Knotenpools und ein Ziel, und hier sehen Sie, was eine Änderung in allen bewirkt.</translation>
    </message>
    <message>
        <source>Add an environment…</source>
        <translation>Umgebung hinzufügen…</translation>
    </message>
    <message>
        <source>Environments</source>
        <translation>Umgebungen</translation>
    </message>
    <message>
        <source>Checking the environments…</source>
        <translation>Umgebungen werden geprüft…</translation>
    </message>
    <message>
        <source>Click an environment to work on it.</source>
        <translation>Klicken Sie auf eine Umgebung, um sie zu bearbeiten.</translation>
    </message>
    <message>
        <source>Problems of all environments</source>
        <translation>Probleme aller Umgebungen</translation>
    </message>
    <message>
        <source>No environment has a problem.</source>
        <translation>Keine Umgebung hat ein Problem.</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>Hinzufügen…</translation>
    </message>
    <message>
        <source>Duplicate…</source>
        <translation>Duplizieren…</translation>
    </message>
    <message>
        <source>Name and settings…</source>
        <translation>Name und Einstellungen…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Stop reading</source>
        <translation>Lesen stoppen</translation>
    </message>
    <message>
        <source>Read the clusters</source>
        <translation>Cluster lesen</translation>
    </message>
    <message>
        <source>%1 (shown)</source>
        <translation>%1 (angezeigt)</translation>
    </message>
    <message>
        <source>Every cluster side by side, and what unsaved edits do to each.</source>
        <translation>Alle Cluster nebeneinander, und was ungespeicherte Änderungen bei jedem bewirken.</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>Nebeneinander</translation>
    </message>
</context>
<context>
    <name>pw::ExportPage</name>
    <message>
        <source>Values file</source>
        <translation>Wertedatei</translation>
    </message>
    <message>
        <source>Minimal values</source>
        <translation>Minimale Werte</translation>
    </message>
    <message>
        <source>--set flags</source>
        <translation>--set-Flags</translation>
    </message>
    <message>
        <source>AKS extension settings</source>
        <translation>Einstellungen der AKS-Erweiterung</translation>
    </message>
    <message>
        <source>ConfigMaps</source>
        <translation>ConfigMaps</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Copied.</source>
        <translation>Kopiert.</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Speichern unter…</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>All files and --set values as one file for helm -f, with the first file&apos;s comments.</source>
        <translation>Alle Dateien und --set-Werte als eine Datei für helm -f, mit den Kommentaren der ersten Datei.</translation>
    </message>
    <message>
        <source>Only what differs from the chart&apos;s defaults.</source>
        <translation>Nur was von den Standardwerten des Charts abweicht.</translation>
    </message>
    <message>
        <source>To append to helm install or helm upgrade in a POSIX shell.</source>
        <translation>Zum Anhängen an helm install oder helm upgrade in einer POSIX-Shell.</translation>
    </message>
    <message>
        <source>To append to az k8s-extension create or update. Secrets go in the protected settings.</source>
        <translation>Zum Anhängen an az k8s-extension create oder update. Secrets kommen in die geschützten Einstellungen.</translation>
    </message>
    <message>
        <source>The instance types and patches as the operator reads them. The next Helm upgrade replaces direct changes.</source>
        <translation>Instanztypen und Patches, wie der Operator sie liest. Das nächste Helm-Upgrade ersetzt direkte Änderungen.</translation>
    </message>
    <message>
        <source>Helm would refuse these values. %1</source>
        <translation>Helm würde diese Werte ablehnen. %1</translation>
    </message>
    <message>
        <source>Secrets are masked here. Copy and Save ask whether to include them.</source>
        <translation>Secrets sind hier maskiert. Beim Kopieren und Speichern können Sie sie einschließen.</translation>
    </message>
    <message>
        <source>Include the secrets?</source>
        <translation>Secrets einschließen?</translation>
    </message>
    <message>
        <source>Helm needs them to deploy. Keep them masked to share the values.</source>
        <translation>Helm braucht sie zum Bereitstellen. Lassen Sie sie maskiert, um die Werte weiterzugeben.</translation>
    </message>
    <message>
        <source>Include</source>
        <translation>Einschließen</translation>
    </message>
    <message>
        <source>Keep masked</source>
        <translation>Maskiert lassen</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Export</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Als %1 gespeichert.</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>The values in the form that your pipeline takes.</source>
        <translation>Die Werte in der Form, die Ihre Pipeline braucht.</translation>
    </message>
    <message>
        <source>A helm_release, or the AKS extension if that is the target. Each secret becomes a sensitive variable.</source>
        <translation>Ein helm_release oder, wenn sie das Ziel ist, die AKS-Erweiterung. Jedes Geheimnis wird zu einer sensiblen Variablen.</translation>
    </message>
    <message>
        <source>A HelmRelease with its HelmRepository. Each secret is taken from a Secret that you make.</source>
        <translation>Ein HelmRelease mit seinem HelmRepository. Jedes Geheimnis stammt aus einem Secret, das Sie anlegen.</translation>
    </message>
    <message>
        <source>An Application with the values as its valuesObject. Secrets are left out.</source>
        <translation>Eine Application mit den Werten als valuesObject. Geheimnisse werden weggelassen.</translation>
    </message>
    <message>
        <source>Node pools</source>
        <translation>Knotenpools</translation>
    </message>
    <message>
        <source>The node pools as Terraform resources of AKS, EKS and GKE, and the provisioners as manifests.</source>
        <translation>Die Knotenpools als Terraform-Ressourcen von AKS, EKS und GKE, und die Provisioner als Manifeste.</translation>
    </message>
    <message>
        <source>There are no pools yet. Add them on the Node pools page.</source>
        <translation>Es gibt noch keine Pools. Fügen Sie sie auf der Seite Knotenpools hinzu.</translation>
    </message>
</context>
<context>
    <name>pw::ExtensionPanel</name>
    <message>
        <source>As it is. A number pins it; auto lets Azure upgrade it.</source>
        <translation>Unverändert. Eine Nummer fixiert sie; bei auto aktualisiert Azure.</translation>
    </message>
    <message>
        <source>As it is; stable at first.</source>
        <translation>Unverändert; anfangs stable.</translation>
    </message>
    <message>
        <source>AKS cluster</source>
        <translation>AKS-Cluster</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Version</translation>
    </message>
    <message>
        <source>Release train</source>
        <translation>Release-Train</translation>
    </message>
    <message>
        <source>Preview and deploy…</source>
        <translation>Prüfen und bereitstellen…</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Entfernen…</translation>
    </message>
    <message>
        <source>The values become the extension&apos;s settings, and secrets its protected settings. Settings that the values do not have are removed.</source>
        <translation>Die Werte werden zu Einstellungen der Erweiterung, Secrets zu geschützten Einstellungen. Einstellungen, die in den Werten fehlen, werden entfernt.</translation>
    </message>
    <message>
        <source>Sign in and pick the AKS cluster.</source>
        <translation>Melden Sie sich an und wählen Sie den AKS-Cluster.</translation>
    </message>
    <message>
        <source>Reading the extension…</source>
        <translation>Erweiterung wird gelesen…</translation>
    </message>
    <message>
        <source>Send anyway…</source>
        <translation>Trotzdem senden…</translation>
    </message>
</context>
<context>
    <name>pw::FactsCard</name>
    <message>
        <source>Against the model</source>
        <translation>Abgleich mit dem Modell</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>Teil</translation>
    </message>
    <message>
        <source>The model has</source>
        <translation>Im Modell</translation>
    </message>
    <message>
        <source>This pod has</source>
        <translation>In diesem Pod</translation>
    </message>
    <message>
        <source>Nothing differs that can be compared.</source>
        <translation>Nichts Vergleichbares weicht ab.</translation>
    </message>
    <message>
        <source>Keep this pod&apos;s sidecars in the project, in place of the assumed ones</source>
        <translation>Die Sidecars dieses Pods statt der angenommenen im Projekt speichern</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>%1: requests</source>
        <translation>%1: Requests</translation>
    </message>
    <message>
        <source>Fit uses these figures</source>
        <translation>Die Eignung nutzt diese Zahlen</translation>
    </message>
    <message>
        <source>Use these figures for fit</source>
        <translation>Für die Eignung verwenden</translation>
    </message>
    <message>
        <source>Use measured sidecars</source>
        <translation>Gemessene Sidecars verwenden</translation>
    </message>
</context>
<context>
    <name>pw::FallbackPath</name>
    <message>
        <source>Not tried</source>
        <translation>Nicht versucht</translation>
    </message>
    <message>
        <source>If it were sent to</source>
        <translation>Falls gesendet an</translation>
    </message>
    <message>
        <source>or, in any order,</source>
        <translation>oder, in beliebiger Folge,</translation>
    </message>
    <message>
        <source>after %1  →</source>
        <translation>nach %1  →</translation>
    </message>
    <message>
        <source>The primary resource</source>
        <translation>Die primäre Ressource</translation>
    </message>
</context>
<context>
    <name>pw::Field</name>
    <message>
        <source>for example %1</source>
        <translation>z. B. %1</translation>
    </message>
</context>
<context>
    <name>pw::FindBar</name>
    <message>
        <source>Match case</source>
        <translation>Groß-/Kleinschreibung beachten</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>Ersetzen durch</translation>
    </message>
    <message>
        <source>Previous match</source>
        <translation>Vorheriger Treffer</translation>
    </message>
    <message>
        <source>Next match</source>
        <translation>Nächster Treffer</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>No match</source>
        <translation>Kein Treffer</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Replace all</source>
        <translation>Alle ersetzen</translation>
    </message>
    <message>
        <source>%1 replaced</source>
        <translation>%1 ersetzt</translation>
    </message>
</context>
<context>
    <name>pw::FindingCard</name>
    <message>
        <source>Error</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Warnung</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Anzeigen</translation>
    </message>
    <message>
        <source>Facts</source>
        <translation>Fakten</translation>
    </message>
    <message>
        <source>Change the description of %1?</source>
        <translation>Die Beschreibung von %1 ändern?</translation>
    </message>
    <message>
        <source>No cluster is changed. The real pool needs the same change.</source>
        <translation>Kein Cluster wird geändert. Der echte Pool braucht dieselbe Änderung.</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>This change is a guess at what you meant.</source>
        <translation>Diese Änderung ist eine Vermutung, was Sie meinten.</translation>
    </message>
    <message>
        <source>Suggestion: %1</source>
        <translation>Vorschlag: %1</translation>
    </message>
</context>
<context>
    <name>pw::FindingNotes</name>
    <message>
        <source>Fix</source>
        <translation>Beheben</translation>
    </message>
    <message>
        <source>Suggestion…</source>
        <translation>Vorschlag…</translation>
    </message>
</context>
<context>
    <name>pw::FinishStep</name>
    <message>
        <source>Verify with Anyscale</source>
        <translation>Mit Anyscale prüfen</translation>
    </message>
    <message>
        <source>Submit a job</source>
        <translation>Job einreichen</translation>
    </message>
    <message>
        <source>The operator is not deployed yet. %1 in the folder does that.</source>
        <translation>Der Operator ist noch nicht bereitgestellt. Das erledigt %1 im Ordner.</translation>
    </message>
    <message>
        <source>Looking at the operator…</source>
        <translation>Operator wird geprüft…</translation>
    </message>
    <message>
        <source>The operator is Ready, so it has registered.</source>
        <translation>Der Operator ist Ready, hat sich also registriert.</translation>
    </message>
    <message>
        <source>This first job is in the folder. Submit it from there with:</source>
        <translation>Dieser erste Job liegt im Ordner. Reichen Sie ihn von dort ein mit:</translation>
    </message>
</context>
<context>
    <name>pw::FitModel</name>
    <message>
        <source>%1 per node</source>
        <translation>%1 pro Knoten</translation>
    </message>
    <message>
        <source>%1, if at all</source>
        <translation>%1, wenn überhaupt</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nein</translation>
    </message>
    <message>
        <source>Unlikely</source>
        <translation>Eher nicht</translation>
    </message>
    <message>
        <source>%1, spot</source>
        <translation>%1, Spot</translation>
    </message>
    <message>
        <source>%1, on-demand</source>
        <translation>%1, On-Demand</translation>
    </message>
    <message>
        <source>These pods use %1% of a node.</source>
        <translation>Diese Pods nutzen %1 % eines Knotens.</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Unbekannt</translation>
    </message>
</context>
<context>
    <name>pw::FitSummary</name>
    <message>
        <source>Such pods use %1% of a node.</source>
        <translation>Solche Pods nutzen %1 % eines Knotens.</translation>
    </message>
    <message>
        <source>The workload must run on spot.</source>
        <translation>Der Workload muss auf Spot laufen.</translation>
    </message>
    <message>
        <source>The nearest pool is %1.</source>
        <translation>Am nächsten kommt der Pool %1.</translation>
    </message>
    <message>
        <source>This is an estimate.</source>
        <translation>Dies ist eine Schätzung.</translation>
    </message>
</context>
<context>
    <name>pw::FitTab</name>
    <message>
        <source>One full node</source>
        <translation>Ein voller Knoten</translation>
    </message>
    <message>
        <source>Instance types on pools</source>
        <translation>Instanztypen auf Pools</translation>
    </message>
    <message>
        <source>Choose a cell to see why. The pods are workers, with all patches applied.</source>
        <translation>Wählen Sie eine Zelle, um den Grund zu sehen. Die Pods sind Worker mit allen Patches.</translation>
    </message>
    <message numerus="yes">
        <source>Each node of %1 takes %n pod(s) of %2.</source>
        <translation>
            <numerusform>Jeder Knoten von %1 fasst %n Pod vom Typ %2.</numerusform>
            <numerusform>Jeder Knoten von %1 fasst %n Pods vom Typ %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>That rests on the assumptions below.</source>
        <translation>Das beruht auf den Annahmen unten.</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message numerus="yes">
        <source>%1 and %n more</source>
        <translation>
            <numerusform>%1 und %n weiterer</numerusform>
            <numerusform>%1 und %n weitere</numerusform>
        </translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>System</source>
        <translation>System</translation>
    </message>
    <message>
        <source>These pods</source>
        <translation>Diese Pods</translation>
    </message>
    <message>
        <source>Unused</source>
        <translation>Ungenutzt</translation>
    </message>
    <message>
        <source>%1, if at all</source>
        <translation>%1, wenn überhaupt</translation>
    </message>
    <message>
        <source>Workers on an empty node</source>
        <translation>Worker auf einem leeren Knoten</translation>
    </message>
    <message>
        <source>A bar is the share of a node that the pods use. Grey fits, but leaves much unused.</source>
        <translation>Ein Balken ist der Anteil eines Knotens, den die Pods nutzen. Grau passt, lässt aber viel ungenutzt.</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1 auf %2</translation>
    </message>
    <message numerus="yes">
        <source>%1 makes a %2 for it, which takes %n pod(s).</source>
        <translation>
            <numerusform>%1 legt dafür eine Maschine %2 an, die %n Pod aufnimmt.</numerusform>
            <numerusform>%1 legt dafür eine Maschine %2 an, die %n Pods aufnimmt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Karpenter takes another NodePool first.</source>
        <translation>Karpenter nimmt zuerst einen anderen NodePool.</translation>
    </message>
</context>
<context>
    <name>pw::FormDialog</name>
    <message>
        <source>Apply</source>
        <translation>Anwenden</translation>
    </message>
    <message>
        <source>Type %1 to go ahead.</source>
        <translation>Geben Sie zum Fortfahren %1 ein.</translation>
    </message>
    <message>
        <source>Pods of</source>
        <translation>Pods von</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Feld</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Vorher</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Nachher</translation>
    </message>
    <message>
        <source>Effect on pods</source>
        <translation>Wirkung auf Pods</translation>
    </message>
    <message>
        <source>Working out the effect on pods…</source>
        <translation>Die Wirkung auf Pods wird ermittelt…</translation>
    </message>
    <message>
        <source>It changes no Ray pod.</source>
        <translation>Kein Ray-Pod ändert sich.</translation>
    </message>
</context>
<context>
    <name>pw::GatewayStep</name>
    <message>
        <source>Private address only</source>
        <translation>Nur private Adresse</translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation>Cluster</translation>
    </message>
    <message>
        <source>Gateway name</source>
        <translation>Gateway-Name</translation>
    </message>
    <message>
        <source>Envoy Gateway chart</source>
        <translation>Envoy-Gateway-Chart</translation>
    </message>
    <message>
        <source>Chart version</source>
        <translation>Chart-Version</translation>
    </message>
    <message>
        <source>Load balancer</source>
        <translation>Load Balancer</translation>
    </message>
    <message>
        <source>Preview and install…</source>
        <translation>Prüfen und installieren…</translation>
    </message>
    <message>
        <source>Check an existing gateway</source>
        <translation>Vorhandenes Gateway prüfen</translation>
    </message>
    <message>
        <source>Use it</source>
        <translation>Verwenden</translation>
    </message>
    <message>
        <source>The gateway&apos;s address, %1, is now in the values. Deploy them to tell the operator.</source>
        <translation>Die Adresse des Gateways, %1, steht jetzt in den Werten. Stellen Sie diese bereit, damit der Operator sie erfährt.</translation>
    </message>
    <message>
        <source>Go to Deploy</source>
        <translation>Zur Bereitstellung</translation>
    </message>
    <message>
        <source>No workload runs without a gateway. Its listeners need the cloud&apos;s host names and this resource&apos;s certificates.</source>
        <translation>Ohne Gateway läuft kein Workload. Seine Listener brauchen die Hostnamen der Cloud und die Zertifikate dieser Ressource.</translation>
    </message>
</context>
<context>
    <name>pw::GroupPodView</name>
    <message>
        <source>On spot</source>
        <translation>Auf Spot</translation>
    </message>
    <message>
        <source>On demand</source>
        <translation>On-Demand</translation>
    </message>
    <message>
        <source>Node group</source>
        <translation>Knotengruppe</translation>
    </message>
    <message>
        <source>Market</source>
        <translation>Markt</translation>
    </message>
    <message>
        <source>All lines</source>
        <translation>Alle Zeilen</translation>
    </message>
    <message>
        <source>Pod</source>
        <translation>Pod</translation>
    </message>
    <message>
        <source>Click a marked line to see where it comes from.</source>
        <translation>Ein Klick auf eine markierte Zeile zeigt ihre Herkunft.</translation>
    </message>
    <message>
        <source>A pod takes a compute config in the file, and an environment that it is for.</source>
        <translation>Ein Pod braucht eine Compute-Config in der Datei und eine Umgebung, für die sie gilt.</translation>
    </message>
    <message>
        <source>Show line</source>
        <translation>Zeile anzeigen</translation>
    </message>
</context>
<context>
    <name>pw::GroupRow</name>
    <message>
        <source>Head</source>
        <translation>Head</translation>
    </message>
    <message>
        <source>Instance type</source>
        <translation>Instanztyp</translation>
    </message>
    <message>
        <source>Advanced config of the group…</source>
        <translation>Erweiterte Konfiguration der Gruppe…</translation>
    </message>
    <message>
        <source>Worker group</source>
        <translation>Worker-Gruppe</translation>
    </message>
    <message>
        <source>Least nodes</source>
        <translation>Min. Knoten</translation>
    </message>
    <message>
        <source>Most nodes</source>
        <translation>Max. Knoten</translation>
    </message>
    <message>
        <source>Market</source>
        <translation>Markt</translation>
    </message>
    <message>
        <source>Remove the group</source>
        <translation>Gruppe entfernen</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1 entfernen</translation>
    </message>
    <message>
        <source>CPU cores</source>
        <translation>CPU-Kerne</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Speicher</translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation>GPUs</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>Accelerator</source>
        <translation>Beschleuniger</translation>
    </message>
    <message>
        <source>Set %1 of %2</source>
        <translation>%1 von %2 setzen</translation>
    </message>
    <message>
        <source>Anyscale&apos;s choice</source>
        <translation>Wahl von Anyscale</translation>
    </message>
    <message>
        <source>A declared shape</source>
        <translation>Eine deklarierte Form</translation>
    </message>
    <message>
        <source>Set the instance type of %1</source>
        <translation>Instanztyp von %1 setzen</translation>
    </message>
</context>
<context>
    <name>pw::IdentityStep</name>
    <message>
        <source>Managed identity</source>
        <translation>Verwaltete Identität</translation>
    </message>
    <message>
        <source>The one that the resource was created with. The operator needs its client ID.</source>
        <translation>Die, mit der die Ressource erstellt wurde. Der Operator braucht ihre Client-ID.</translation>
    </message>
    <message>
        <source>AKS cluster</source>
        <translation>AKS-Cluster</translation>
    </message>
    <message>
        <source>That is another identity. The resource&apos;s has the principal ID %1.</source>
        <translation>Das ist eine andere Identität. Die der Ressource hat die Prinzipal-ID %1.</translation>
    </message>
    <message>
        <source>The resource %1 has its storage in %2.</source>
        <translation>Der Speicher der Ressource %1 liegt in %2.</translation>
    </message>
    <message>
        <source>Pick it to install the operator as the AKS extension. Otherwise Helm installs it.</source>
        <translation>Wählen Sie ihn aus, um den Operator als AKS-Erweiterung zu installieren. Sonst installiert ihn Helm.</translation>
    </message>
    <message>
        <source>The storage was registered with the cloud resource ID, so it is not needed here.</source>
        <translation>Der Speicher wurde mit der Cloud-Ressourcen-ID registriert und ist hier daher nicht nötig.</translation>
    </message>
    <message>
        <source>Make the bucket and the identity, or complete those of these names</source>
        <translation>Bucket und Identität anlegen oder die mit diesen Namen vervollständigen</translation>
    </message>
    <message>
        <source>Use a bucket and an identity as they are</source>
        <translation>Einen Bucket und eine Identität unverändert verwenden</translation>
    </message>
</context>
<context>
    <name>pw::InputDialogs</name>
    <message>
        <source>Import values</source>
        <translation>Werte importieren</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>pasted text</source>
        <translation>eingefügter Text</translation>
    </message>
    <message>
        <source>path=value</source>
        <translation>Pfad=Wert</translation>
    </message>
    <message>
        <source>Flag (--set if empty)</source>
        <translation>Flag (leer: --set)</translation>
    </message>
    <message>
        <source>Values from --set</source>
        <translation>Werte aus --set</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Anwenden</translation>
    </message>
    <message>
        <source>What your install script passes on the command line, such as global.cloudProvider=azure. These win over every file, and are saved in the project.</source>
        <translation>Was Ihr Installationsskript auf der Befehlszeile übergibt, etwa global.cloudProvider=azure. Diese Werte haben Vorrang vor allen Dateien und werden im Projekt gespeichert.</translation>
    </message>
    <message>
        <source>Change --set values</source>
        <translation>--set-Werte ändern</translation>
    </message>
    <message>
        <source>Migrate to nested keys</source>
        <translation>Zu verschachtelten Schlüsseln migrieren</translation>
    </message>
    <message>
        <source>Every key has a successor, and pods keep their resources, selectors and tolerations.</source>
        <translation>Jeder Schlüssel hat einen Nachfolger, und Pods behalten ihre Ressourcen, Selektoren und Tolerations.</translation>
    </message>
    <message>
        <source>Paste one of these. Nothing is run.
• The output of helm get values
• The output of kubectl get configmap instance-types patches -o yaml
• A helm install, helm upgrade or az k8s-extension command, or a script with one
• The output of terraform show -json</source>
        <translation>Fügen Sie eines davon ein. Nichts wird ausgeführt.
• Die Ausgabe von helm get values
• Die Ausgabe von kubectl get configmap instance-types patches -o yaml
• Einen Befehl helm install, helm upgrade oder az k8s-extension, auch in einem Skript
• Die Ausgabe von terraform show -json</translation>
    </message>
</context>
<context>
    <name>pw::InstanceTypeForm</name>
    <message>
        <source>CPU cores</source>
        <translation>CPU-Kerne</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Speicher</translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation>GPUs</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>Accelerator</source>
        <translation>Beschleuniger</translation>
    </message>
    <message>
        <source>TPUs per host</source>
        <translation>TPUs pro Host</translation>
    </message>
    <message>
        <source>TPU hosts</source>
        <translation>TPU-Hosts</translation>
    </message>
    <message>
        <source>TPU topology</source>
        <translation>TPU-Topologie</translation>
    </message>
    <message>
        <source>Node selector</source>
        <translation>Knotenselektor</translation>
    </message>
    <message>
        <source>Node label</source>
        <translation>Knoten-Label</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Tolerations</source>
        <translation>Tolerations</translation>
    </message>
    <message>
        <source>Other resources</source>
        <translation>Weitere Ressourcen</translation>
    </message>
    <message>
        <source>Resource</source>
        <translation>Ressource</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Menge</translation>
    </message>
    <message>
        <source>Add a node selector</source>
        <translation>Knotenselektor hinzufügen</translation>
    </message>
    <message>
        <source>Add a toleration</source>
        <translation>Toleration hinzufügen</translation>
    </message>
    <message>
        <source>Add another resource</source>
        <translation>Weitere Ressource hinzufügen</translation>
    </message>
</context>
<context>
    <name>pw::InstanceTypesPage</name>
    <message numerus="yes">
        <source>%n toleration(s)</source>
        <translation>
            <numerusform>%n Toleration</numerusform>
            <numerusform>%n Tolerations</numerusform>
        </translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Set %1 of %2</source>
        <translation>%1 von %2 setzen</translation>
    </message>
    <message>
        <source>Duplicate…</source>
        <translation>Duplizieren…</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Umbenennen…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>%1 löschen</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Bring a default type back as the chart has it</source>
        <translation>Einen Standardtyp so wiederherstellen, wie er im Chart steht</translation>
    </message>
    <message>
        <source>Preview pod</source>
        <translation>Pod-Vorschau</translation>
    </message>
    <message>
        <source>The default types are off…</source>
        <translation>Die Standardtypen sind aus…</translation>
    </message>
    <message>
        <source>Restore %1</source>
        <translation>%1 wiederherstellen</translation>
    </message>
    <message>
        <source>Rename %1</source>
        <translation>%1 umbenennen</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation>%1 verwenden</translation>
    </message>
    <message>
        <source>Compute configs and patch selectors that name the type are not changed.</source>
        <translation>Compute-Configs und Patch-Selektoren, die den Typ nennen, werden nicht geändert.</translation>
    </message>
    <message>
        <source>Instance types</source>
        <translation>Instanztypen</translation>
    </message>
    <message>
        <source>The pod shapes that workloads can ask for.</source>
        <translation>Die Pod-Formen, die Workloads anfordern können.</translation>
    </message>
    <message>
        <source>Add type…</source>
        <translation>Typ hinzufügen…</translation>
    </message>
    <message>
        <source>Describe your node pools to see where each type fits.</source>
        <translation>Beschreiben Sie Ihre Knotenpools, um zu sehen, wohin jeder Typ passt.</translation>
    </message>
    <message>
        <source>Node pools</source>
        <translation>Knotenpools</translation>
    </message>
</context>
<context>
    <name>pw::JobStep</name>
    <message>
        <source>Work that names no resource runs on the cloud&apos;s primary one. This job names this one.</source>
        <translation>Workloads, die keine Ressource nennen, laufen auf der primären der Cloud. Dieser Job nennt diese Ressource.</translation>
    </message>
    <message>
        <source>Other resources to try in order, such as default, eksuswest2</source>
        <translation>Weitere Ressourcen, der Reihe nach, etwa default, eksuswest2</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Entrypoint</source>
        <translation>Entrypoint</translation>
    </message>
    <message>
        <source>Head node</source>
        <translation>Head-Knoten</translation>
    </message>
    <message>
        <source>Workers</source>
        <translation>Worker</translation>
    </message>
    <message>
        <source>Fall back to</source>
        <translation>Ausweichen auf</translation>
    </message>
    <message>
        <source>Save job.yaml…</source>
        <translation>job.yaml speichern…</translation>
    </message>
    <message>
        <source>Save and submit…</source>
        <translation>Speichern und einreichen…</translation>
    </message>
    <message>
        <source>Save the job beside its code</source>
        <translation>Job neben seinem Code speichern</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Als %1 gespeichert.</translation>
    </message>
    <message>
        <source>Resource</source>
        <translation>Ressource</translation>
    </message>
    <message>
        <source>Least</source>
        <translation>Min.</translation>
    </message>
    <message>
        <source>Most</source>
        <translation>Max.</translation>
    </message>
</context>
<context>
    <name>pw::KeyRow</name>
    <message>
        <source>Reset: remove the key from this file</source>
        <translation>Zurücksetzen: den Schlüssel aus dieser Datei entfernen</translation>
    </message>
    <message>
        <source>Reset %1</source>
        <translation>%1 zurücksetzen</translation>
    </message>
    <message>
        <source>Default: on.</source>
        <translation>Standard: ein.</translation>
    </message>
    <message>
        <source>Default: off.</source>
        <translation>Standard: aus.</translation>
    </message>
    <message numerus="yes">
        <source>The default has %n item(s).</source>
        <translation>
            <numerusform>Der Standard hat %n Eintrag.</numerusform>
            <numerusform>Der Standard hat %n Einträge.</numerusform>
        </translation>
    </message>
    <message>
        <source>Default: %1</source>
        <translation>Standard: %1</translation>
    </message>
    <message>
        <source>Differs from the chart&apos;s default</source>
        <translation>Weicht vom Standard des Charts ab</translation>
    </message>
    <message numerus="yes">
        <source>Edit %n item(s)…</source>
        <translation>
            <numerusform>%n Eintrag bearbeiten…</numerusform>
            <numerusform>%n Einträge bearbeiten…</numerusform>
        </translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>%1 setzen</translation>
    </message>
</context>
<context>
    <name>pw::LiveBaseDialog</name>
    <message>
        <source>Preview a live object</source>
        <translation>Vorschau eines Live-Objekts</translation>
    </message>
    <message>
        <source>Use as base</source>
        <translation>Als Basis verwenden</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>Objekt</translation>
    </message>
    <message>
        <source>Ray cluster</source>
        <translation>Ray-Cluster</translation>
    </message>
    <message>
        <source>Instance type</source>
        <translation>Instanztyp</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>&amp;Context</source>
        <translation>&amp;Kontext</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>Aus einer Datei…</translation>
    </message>
    <message>
        <source>Choose a pod or an ingress.</source>
        <translation>Wählen Sie einen Pod oder einen Ingress.</translation>
    </message>
    <message>
        <source>Reading the ingresses…</source>
        <translation>Ingresses werden gelesen…</translation>
    </message>
    <message>
        <source>Open a pod or an ingress</source>
        <translation>Pod oder Ingress öffnen</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Reading the pods…</source>
        <translation>Pods werden gelesen…</translation>
    </message>
    <message>
        <source>The operator&apos;s pods and ingresses appear here.</source>
        <translation>Hier erscheinen die Pods und Ingresses des Operators.</translation>
    </message>
    <message>
        <source>No pod or ingress of the operator is listed. Start a workload, or pick another context.</source>
        <translation>Es ist kein Pod oder Ingress des Operators aufgeführt. Starten Sie einen Workload oder wählen Sie einen anderen Kontext.</translation>
    </message>
</context>
<context>
    <name>pw::LiveNodesTab</name>
    <message>
        <source>Starting</source>
        <translation>Startet</translation>
    </message>
    <message>
        <source>Not ready</source>
        <translation>Nicht bereit</translation>
    </message>
    <message>
        <source>Cordoned</source>
        <translation>Gesperrt</translation>
    </message>
    <message>
        <source>Idle for %1</source>
        <translation>Seit %1 im Leerlauf</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>Wartend</translation>
    </message>
    <message>
        <source>Waiting pods</source>
        <translation>Wartende Pods</translation>
    </message>
    <message>
        <source>Reading the nodes…</source>
        <translation>Knoten werden gelesen…</translation>
    </message>
    <message>
        <source>The cluster has no nodes.</source>
        <translation>Der Cluster hat keine Knoten.</translation>
    </message>
    <message>
        <source>The nodes are hidden from you.</source>
        <translation>Die Knoten sind für Sie verborgen.</translation>
    </message>
    <message>
        <source>Open the pool</source>
        <translation>Pool öffnen</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Ereignisse</translation>
    </message>
    <message>
        <source>No Ray pod that you can see waits.</source>
        <translation>Kein für Sie sichtbarer Ray-Pod wartet.</translation>
    </message>
    <message numerus="yes">
        <source>%n pod(s)</source>
        <translation>
            <numerusform>%n Pod</numerusform>
            <numerusform>%n Pods</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 an hour</source>
        <translation>%1 pro Stunde</translation>
    </message>
</context>
<context>
    <name>pw::LivePage</name>
    <message>
        <source>Disconnect</source>
        <translation>Trennen</translation>
    </message>
    <message>
        <source>Live</source>
        <translation>Live</translation>
    </message>
    <message>
        <source>Run the doctor</source>
        <translation>Diagnose starten</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>Pods</source>
        <translation>Pods</translation>
    </message>
    <message>
        <source>Operator&apos;s log</source>
        <translation>Operator-Log</translation>
    </message>
    <message>
        <source>Doctor</source>
        <translation>Diagnose</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Verbinden</translation>
    </message>
    <message>
        <source>See what runs now</source>
        <translation>Sehen, was gerade läuft</translation>
    </message>
    <message>
        <source>Podwright watches the nodes, pods and events of this context. It changes nothing.</source>
        <translation>Podwright beobachtet die Knoten, Pods und Ereignisse dieses Kontexts. Es ändert nichts.</translation>
    </message>
    <message>
        <source>Connecting to “%1”…</source>
        <translation>Verbindung mit „%1“ wird aufgebaut…</translation>
    </message>
    <message>
        <source>What runs in the cluster now, and what waits.</source>
        <translation>Was im Cluster gerade läuft und was wartet.</translation>
    </message>
    <message numerus="yes">
        <source>%n node(s)</source>
        <translation>
            <numerusform>%n Knoten</numerusform>
            <numerusform>%n Knoten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n Ray cluster(s)</source>
        <translation>
            <numerusform>%n Ray-Cluster</numerusform>
            <numerusform>%n Ray-Cluster</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n Ray pod(s)</source>
        <translation>
            <numerusform>%n Ray-Pod</numerusform>
            <numerusform>%n Ray-Pods</numerusform>
        </translation>
    </message>
    <message>
        <source>Out of date: %1.</source>
        <translation>Veraltet: %1.</translation>
    </message>
    <message>
        <source>Watching %1.</source>
        <translation>Beobachtet: %1.</translation>
    </message>
    <message>
        <source>This is the cluster as it was at %1. Podwright keeps trying.</source>
        <translation>Dies ist der Stand des Clusters um %1. Podwright versucht es weiter.</translation>
    </message>
    <message>
        <source>%1 an hour, of which %2 is idle.</source>
        <translation>%1 pro Stunde, davon %2 im Leerlauf.</translation>
    </message>
    <message>
        <source>%1 an hour.</source>
        <translation>%1 pro Stunde.</translation>
    </message>
</context>
<context>
    <name>pw::LivePodsTab</name>
    <message>
        <source>The operator</source>
        <translation>Der Operator</translation>
    </message>
    <message>
        <source>Filter by pod, Ray cluster, node or state</source>
        <translation>Nach Pod, Ray-Cluster, Knoten oder Zustand filtern</translation>
    </message>
    <message>
        <source>Pod</source>
        <translation>Pod</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>Ray cluster</source>
        <translation>Ray-Cluster</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Rolle</translation>
    </message>
    <message>
        <source>Instance type</source>
        <translation>Instanztyp</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>Restarts</source>
        <translation>Neustarts</translation>
    </message>
    <message>
        <source>Age</source>
        <translation>Alter</translation>
    </message>
    <message>
        <source>Last seen</source>
        <translation>Zuletzt</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Grund</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>Meldung</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Ereignisse</translation>
    </message>
    <message>
        <source>Compare with the model</source>
        <translation>Mit dem Modell vergleichen</translation>
    </message>
    <message>
        <source>Pods</source>
        <translation>Pods</translation>
    </message>
    <message>
        <source>The first %1 of %2 pods. Filter to see the others.</source>
        <translation>Die ersten %1 von %2 Pods. Filtern Sie, um die übrigen zu sehen.</translation>
    </message>
    <message numerus="yes">
        <source>%n pod(s)</source>
        <translation>
            <numerusform>%n Pod</numerusform>
            <numerusform>%n Pods</numerusform>
        </translation>
    </message>
    <message>
        <source>No pod of the operator is in view.</source>
        <translation>Kein Pod des Operators ist zu sehen.</translation>
    </message>
    <message>
        <source>No pod of the operator matches.</source>
        <translation>Kein Pod des Operators passt zum Filter.</translation>
    </message>
    <message>
        <source>There are no events. A cluster keeps them for about an hour.</source>
        <translation>Es gibt keine Ereignisse. Ein Cluster behält sie etwa eine Stunde.</translation>
    </message>
    <message>
        <source>You may not list the events here.</source>
        <translation>Sie dürfen die Ereignisse hier nicht auflisten.</translation>
    </message>
</context>
<context>
    <name>pw::LogTab</name>
    <message>
        <source>Search the log</source>
        <translation>Log durchsuchen</translation>
    </message>
    <message>
        <source>Pod</source>
        <translation>Pod</translation>
    </message>
    <message>
        <source>Operator&apos;s log</source>
        <translation>Operator-Log</translation>
    </message>
    <message>
        <source>No pod of the operator is in view.</source>
        <translation>Kein Pod des Operators ist zu sehen.</translation>
    </message>
    <message>
        <source>No lines.</source>
        <translation>Keine Zeilen.</translation>
    </message>
    <message numerus="yes">
        <source>%n matching line(s)</source>
        <translation>
            <numerusform>%n passende Zeile</numerusform>
            <numerusform>%n passende Zeilen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n line(s). Secrets are masked.</source>
        <translation>
            <numerusform>%n Zeile. Geheimnisse sind maskiert.</numerusform>
            <numerusform>%n Zeilen. Geheimnisse sind maskiert.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>pw::MainWindow</name>
    <message>
        <source>Dismiss</source>
        <translation>Ausblenden</translation>
    </message>
    <message>
        <source>Open the dropped file instead, or lay it over the open values?</source>
        <translation>Die abgelegte Datei stattdessen öffnen oder über die geöffneten Werte legen?</translation>
    </message>
    <message>
        <source>As a layer, its values win over those that are open.</source>
        <translation>Als Ebene haben ihre Werte Vorrang vor den geöffneten.</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Add as layer</source>
        <translation>Als Ebene hinzufügen</translation>
    </message>
    <message>
        <source>%1 has changed on disk, and has unsaved edits here. Reloading can be undone.</source>
        <translation>%1 wurde auf dem Datenträger geändert und hat hier ungespeicherte Änderungen. Das Neuladen lässt sich rückgängig machen.</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Neu laden</translation>
    </message>
    <message>
        <source>Podwright ended with unsaved edits to %1.</source>
        <translation>Podwright wurde mit ungespeicherten Änderungen an %1 beendet.</translation>
    </message>
    <message>
        <source>Recover or discard…</source>
        <translation>Wiederherstellen oder verwerfen…</translation>
    </message>
</context>
<context>
    <name>pw::ManualWindow</name>
    <message>
        <source>Search the manual</source>
        <translation>Handbuch durchsuchen</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Handbuch</translation>
    </message>
    <message>
        <source>No page has these words.</source>
        <translation>Keine Seite enthält diese Wörter.</translation>
    </message>
</context>
<context>
    <name>pw::Menus</name>
    <message>
        <source>Open values</source>
        <translation>Werte öffnen</translation>
    </message>
    <message>
        <source>Values and projects (*.yaml *.yml *.json);;All files (*)</source>
        <translation>Werte und Projekte (*.yaml *.yml *.json);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>A values file, several to layer, or a project. You can also drop files here.</source>
        <translation>Eine Wertedatei, mehrere als Ebenen oder ein Projekt. Sie können Dateien auch hierher ziehen.</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>&amp;Importieren…</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>&amp;Neu</translation>
    </message>
    <message>
        <source>Start from the chart&apos;s defaults.</source>
        <translation>Mit den Standardwerten des Charts beginnen.</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Add Values &amp;File…</source>
        <translation>&amp;Wertedatei hinzufügen…</translation>
    </message>
    <message>
        <source>Add &amp;Empty Values File</source>
        <translation>&amp;Leere Wertedatei hinzufügen</translation>
    </message>
    <message>
        <source>Values from --se&amp;t…</source>
        <translation>Werte aus --se&amp;t…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>Save Pro&amp;ject As…</source>
        <translation>Pro&amp;jekt speichern unter…</translation>
    </message>
    <message>
        <source>Save JSON Sc&amp;hema…</source>
        <translation>JSON-Sc&amp;hema speichern…</translation>
    </message>
    <message>
        <source>Save JSON Schema</source>
        <translation>JSON-Schema speichern</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>S&amp;chließen</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>Find a C&amp;ommand…</source>
        <translation>&amp;Befehl suchen…</translation>
    </message>
    <message>
        <source>Find a &amp;Setting</source>
        <translation>&amp;Einstellung suchen</translation>
    </message>
    <message>
        <source>&amp;Next Problem</source>
        <translation>&amp;Nächstes Problem</translation>
    </message>
    <message>
        <source>&amp;Previous Problem</source>
        <translation>&amp;Vorheriges Problem</translation>
    </message>
    <message>
        <source>Fi&amp;x Problem…</source>
        <translation>&amp;Problem beheben…</translation>
    </message>
    <message>
        <source>Fix &amp;All…</source>
        <translation>A&amp;lle beheben…</translation>
    </message>
    <message>
        <source>&amp;Chart…</source>
        <translation>&amp;Chart…</translation>
    </message>
    <message>
        <source>&amp;Migrate to Nested Keys…</source>
        <translation>Zu verschachtelten Schlüsseln &amp;migrieren…</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;YAML</source>
        <translation>&amp;YAML</translation>
    </message>
    <message>
        <source>Show &amp;Secrets</source>
        <translation>&amp;Secrets anzeigen</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Design</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>S&amp;prache</translation>
    </message>
    <message>
        <source>&amp;System</source>
        <translation>&amp;System</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Hell</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Dunkel</translation>
    </message>
    <message>
        <source>The language changes when Podwright next starts.</source>
        <translation>Die Sprache ändert sich beim nächsten Start von Podwright.</translation>
    </message>
    <message>
        <source>German and Japanese are model-translated</source>
        <translation>Deutsch und Japanisch sind von einem Modell übersetzt</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;About Podwright</source>
        <translation>Über &amp;Podwright</translation>
    </message>
    <message>
        <source>About Podwright</source>
        <translation>Über Podwright</translation>
    </message>
    <message>
        <source>Podwright %1

Free software under the GNU General Public License, version 3. It comes with no warranty, and is not a product of Anyscale.</source>
        <translation>Podwright %1

Freie Software unter der GNU General Public License, Version 3. Ohne jede Gewährleistung und kein Produkt von Anyscale.</translation>
    </message>
    <message>
        <source>E&amp;nvironment</source>
        <translation>&amp;Umgebung</translation>
    </message>
    <message>
        <source>&amp;Add…</source>
        <translation>&amp;Hinzufügen…</translation>
    </message>
    <message>
        <source>&amp;Duplicate…</source>
        <translation>&amp;Duplizieren…</translation>
    </message>
    <message>
        <source>Name and &amp;Settings…</source>
        <translation>&amp;Name und Einstellungen…</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Entfernen</translation>
    </message>
    <message>
        <source>P&amp;lan a Deployment</source>
        <translation>Bereitstellung &amp;planen</translation>
    </message>
    <message>
        <source>&amp;Next</source>
        <translation>&amp;Weiter</translation>
    </message>
    <message>
        <source>&amp;Previous</source>
        <translation>&amp;Zurück</translation>
    </message>
    <message>
        <source>&amp;Problems</source>
        <translation>P&amp;robleme</translation>
    </message>
    <message>
        <source>Help on This &amp;Page</source>
        <translation>&amp;Hilfe zu dieser Seite</translation>
    </message>
    <message>
        <source>Take the &amp;Tour</source>
        <translation>&amp;Tour starten</translation>
    </message>
    <message>
        <source>Instance types</source>
        <translation>Instanztypen</translation>
    </message>
    <message>
        <source>&amp;Find</source>
        <translation>&amp;Suchen</translation>
    </message>
    <message>
        <source>Upgrade Ad&amp;visor…</source>
        <translation>&amp;Upgrade-Berater…</translation>
    </message>
    <message>
        <source>From helm get values, ConfigMaps, a script or a Terraform plan.</source>
        <translation>Aus helm get values, ConfigMaps, einem Skript oder einem Terraform-Plan.</translation>
    </message>
</context>
<context>
    <name>pw::NetworkingStep</name>
    <message>
        <source>Bundled NGINX</source>
        <translation>Mitgeliefertes NGINX</translation>
    </message>
    <message>
        <source>AWS Load Balancer Controller (EKS only)</source>
        <translation>AWS Load Balancer Controller (nur EKS)</translation>
    </message>
    <message>
        <source>Envoy Gateway</source>
        <translation>Envoy Gateway</translation>
    </message>
    <message>
        <source>Ingress &amp;group</source>
        <translation>Ingress-&amp;Gruppe</translation>
    </message>
    <message>
        <source>I have a gateway a&amp;lready</source>
        <translation>Ich habe &amp;bereits ein Gateway</translation>
    </message>
    <message>
        <source>&amp;Private address only</source>
        <translation>Nur &amp;private Adresse</translation>
    </message>
    <message>
        <source>Envoy&apos;s c&amp;hart</source>
        <translation>Envoy-C&amp;hart</translation>
    </message>
    <message>
        <source>Gateway&apos;s na&amp;me</source>
        <translation>Gateway-Na&amp;me</translation>
    </message>
    <message>
        <source>Its name&amp;space</source>
        <translation>Gateway-Name&amp;space</translation>
    </message>
    <message>
        <source>Its &amp;address</source>
        <translation>Gateway-&amp;Adresse</translation>
    </message>
    <message>
        <source>As kubectl get gateway shows it</source>
        <translation>Wie kubectl get gateway sie anzeigt</translation>
    </message>
    <message>
        <source>The operator&apos;s chart installs NGINX with a load balancer of its own. Nothing else is needed.</source>
        <translation>Das Chart des Operators installiert NGINX mit eigenem Load Balancer. Mehr ist nicht nötig.</translation>
    </message>
    <message>
        <source>Envoy Gateway is installed unless it is there, with listeners for this cloud resource. Its address goes into the values.</source>
        <translation>Envoy Gateway wird installiert, falls es fehlt, mit Listenern für diese Cloud-Ressource. Seine Adresse wird in die Werte übernommen.</translation>
    </message>
    <message>
        <source>The operator attaches its routes to your gateway, which is left as it is.</source>
        <translation>Der Operator hängt seine Routen an Ihr Gateway, das unverändert bleibt.</translation>
    </message>
    <message>
        <source>Envoy&apos;s own, unless you name a mirror or an archive</source>
        <translation>Das von Envoy, sofern Sie keinen Spiegel und kein Archiv angeben</translation>
    </message>
    <message>
        <source>The controller must run in the cluster already. All workloads share one load balancer, whose address an ingress without traffic finds out and keeps.</source>
        <translation>Der Controller muss schon im Cluster laufen. Alle Workloads teilen einen Load Balancer, dessen Adresse ein Ingress ohne Verkehr ermittelt und erhält.</translation>
    </message>
</context>
<context>
    <name>pw::NewTypeDialog</name>
    <message>
        <source>spot</source>
        <translation>Spot</translation>
    </message>
    <message>
        <source>Add an instance type</source>
        <translation>Instanztyp hinzufügen</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Pool</source>
        <translation>Pool</translation>
    </message>
    <message>
        <source>Choose a pool for its size, labels and taints</source>
        <translation>Wählen Sie einen Pool für Größe, Labels und Taints</translation>
    </message>
    <message>
        <source>Share of a node</source>
        <translation>Anteil eines Knotens</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>The name follows the resources until you type your own.</source>
        <translation>Der Name folgt den Ressourcen, bis Sie einen eigenen eingeben.</translation>
    </message>
    <message>
        <source>Start from</source>
        <translation>Ausgehen von</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1 hinzufügen</translation>
    </message>
    <message>
        <source>A whole node</source>
        <translation>Ein ganzer Knoten</translation>
    </message>
    <message>
        <source>%1 pods a node</source>
        <translation>%1 Pods je Knoten</translation>
    </message>
    <message>
        <source>No shape fits %1. It is too small, or the patches keep pods off it.</source>
        <translation>Keine Form passt auf %1. Er ist zu klein, oder die Patches halten Pods fern.</translation>
    </message>
</context>
<context>
    <name>pw::NodeBoard</name>
    <message numerus="yes">
        <source>%n GPU(s) free</source>
        <translation>
            <numerusform>%n GPU frei</numerusform>
            <numerusform>%n GPUs frei</numerusform>
        </translation>
    </message>
    <message>
        <source>Idle</source>
        <translation>Im Leerlauf</translation>
    </message>
    <message numerus="yes">
        <source>%n node(s)</source>
        <translation>
            <numerusform>%n Knoten</numerusform>
            <numerusform>%n Knoten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n idle</source>
        <translation>
            <numerusform>%n im Leerlauf</numerusform>
            <numerusform>%n im Leerlauf</numerusform>
        </translation>
    </message>
    <message>
        <source>No zone</source>
        <translation>Keine Zone</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
</context>
<context>
    <name>pw::NodeCards</name>
    <message>
        <source>Nodes</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>Pool</source>
        <translation>Pool</translation>
    </message>
    <message numerus="yes">
        <source>%n more</source>
        <translation>
            <numerusform>%n weiterer</numerusform>
            <numerusform>%n weitere</numerusform>
        </translation>
    </message>
    <message>
        <source>Other pods</source>
        <translation>Andere Pods</translation>
    </message>
    <message>
        <source>All pools</source>
        <translation>Alle Pools</translation>
    </message>
</context>
<context>
    <name>pw::ObjectDiffModel</name>
    <message>
        <source>Click to see the cause</source>
        <translation>Klicken, um die Ursache zu sehen</translation>
    </message>
    <message numerus="yes">
        <source>%n unchanged line(s)</source>
        <translation>
            <numerusform>%n unveränderte Zeile</numerusform>
            <numerusform>%n unveränderte Zeilen</numerusform>
        </translation>
    </message>
    <message>
        <source>Click to unfold</source>
        <translation>Zum Aufklappen klicken</translation>
    </message>
</context>
<context>
    <name>pw::ObjectDiffView</name>
    <message>
        <source>Before and after</source>
        <translation>Vorher und nachher</translation>
    </message>
</context>
<context>
    <name>pw::OperationDialog</name>
    <message>
        <source>Patch operation</source>
        <translation>Patch-Operation</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Anwenden</translation>
    </message>
    <message>
        <source>The operator fills in {{.%1}}.</source>
        <translation>Der Operator setzt {{.%1}} ein.</translation>
    </message>
    <message>
        <source>Operation</source>
        <translation>Operation</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Pfad</translation>
    </message>
    <message>
        <source>Value &amp;type</source>
        <translation>Wert&amp;typ</translation>
    </message>
    <message>
        <source>&amp;Value</source>
        <translation>&amp;Wert</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Pick…</source>
        <translation>Wählen…</translation>
    </message>
    <message>
        <source>Type a path that starts with a slash, or pick one.</source>
        <translation>Geben Sie einen Pfad ein, der mit einem Schrägstrich beginnt, oder wählen Sie einen.</translation>
    </message>
    <message>
        <source>The value is not a number.</source>
        <translation>Der Wert ist keine Zahl.</translation>
    </message>
</context>
<context>
    <name>pw::OperationRunner</name>
    <message>
        <source>Retry</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>Planning…</source>
        <translation>Plan wird erstellt…</translation>
    </message>
    <message>
        <source>Plan again</source>
        <translation>Neu planen</translation>
    </message>
    <message>
        <source>Note the outcome</source>
        <translation>Ergebnis festhalten</translation>
    </message>
    <message>
        <source>Use it</source>
        <translation>Verwenden</translation>
    </message>
    <message>
        <source>This was for files that are no longer open, so nothing was written to them.</source>
        <translation>Dies galt Dateien, die nicht mehr geöffnet sind, daher wurde nichts in sie geschrieben.</translation>
    </message>
    <message>
        <source>This was for the environment %1, so nothing was written here.</source>
        <translation>Dies galt der Umgebung %1, daher wurde hier nichts geschrieben.</translation>
    </message>
</context>
<context>
    <name>pw::OperationsField</name>
    <message>
        <source>Operation</source>
        <translation>Operation</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Pfad</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Bearbeiten…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Nach oben</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Nach unten</translation>
    </message>
    <message>
        <source>from %1</source>
        <translation>von %1</translation>
    </message>
    <message>
        <source>Add an operation…</source>
        <translation>Operation hinzufügen…</translation>
    </message>
</context>
<context>
    <name>pw::OperatorStep</name>
    <message>
        <source>The operator registers as this resource only if its values have the resource&apos;s ID, provider and identity.</source>
        <translation>Der Operator registriert sich nur dann als diese Ressource, wenn seine Werte deren ID, Anbieter und Identität enthalten.</translation>
    </message>
    <message>
        <source>Use the cloud resource %1</source>
        <translation>Cloud-Ressource %1 verwenden</translation>
    </message>
    <message>
        <source>Put the resource into the values</source>
        <translation>Ressource in die Werte übernehmen</translation>
    </message>
    <message>
        <source>Go to Deploy</source>
        <translation>Zur Bereitstellung</translation>
    </message>
    <message>
        <source>The resource has no ID yet. Create it, or preview it if it exists.</source>
        <translation>Die Ressource hat noch keine ID. Erstellen Sie sie, oder prüfen Sie sie, falls sie schon existiert.</translation>
    </message>
    <message>
        <source>The values agree with this resource.</source>
        <translation>Die Werte stimmen mit dieser Ressource überein.</translation>
    </message>
    <message>
        <source>On AKS the operator is installed as a cluster extension. Changes made with Helm would be undone.</source>
        <translation>Auf AKS wird der Operator als Cluster-Erweiterung installiert. Änderungen mit Helm würden rückgängig gemacht.</translation>
    </message>
    <message>
        <source>The operator is installed with Helm. It also needs a CLI token, in global.auth.anyscaleCliToken.</source>
        <translation>Der Operator wird mit Helm installiert. Er braucht außerdem ein CLI-Token in global.auth.anyscaleCliToken.</translation>
    </message>
    <message>
        <source>The operator is installed with Helm.</source>
        <translation>Der Operator wird mit Helm installiert.</translation>
    </message>
</context>
<context>
    <name>pw::OptimiserTab</name>
    <message>
        <source>Pool</source>
        <translation>Pool</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>An hour</source>
        <translation>Pro Stunde</translation>
    </message>
    <message>
        <source>Burstable sizes too</source>
        <translation>Auch Burst-Größen</translation>
    </message>
    <message>
        <source>Bare metal too</source>
        <translation>Auch Bare Metal</translation>
    </message>
    <message>
        <source>Use the proposal</source>
        <translation>Übernehmen</translation>
    </message>
    <message>
        <source>Workloads</source>
        <translation>Workloads</translation>
    </message>
    <message>
        <source>Looking for the cheapest pools…</source>
        <translation>Die günstigsten Pools werden gesucht…</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Heute</translation>
    </message>
    <message>
        <source>Proposed</source>
        <translation>Vorschlag</translation>
    </message>
    <message>
        <source>Instance type</source>
        <translation>Instanztyp</translation>
    </message>
    <message>
        <source>Selects today</source>
        <translation>Wählt heute</translation>
    </message>
    <message>
        <source>Would select</source>
        <translation>Würde wählen</translation>
    </message>
    <message>
        <source>Instance types that change</source>
        <translation>Instanztypen, die sich ändern</translation>
    </message>
    <message>
        <source>Changes the project&apos;s pools and instance types in one step. No cluster is touched.</source>
        <translation>Ändert Pools und Instanztypen des Projekts in einem Schritt. Kein Cluster wird berührt.</translation>
    </message>
    <message>
        <source>No pool of today&apos;s takes these pods.</source>
        <translation>Kein heutiger Pool nimmt diese Pods auf.</translation>
    </message>
    <message>
        <source>Workloads to count</source>
        <translation>Gezählte Workloads</translation>
    </message>
    <message>
        <source>All workloads run at once, each at its least size. The new pools can grow to their most.</source>
        <translation>Alle Workloads laufen zugleich, jeder in seiner kleinsten Größe. Die neuen Pools können bis zur größten wachsen.</translation>
    </message>
    <message>
        <source>There is no proposal</source>
        <translation>Es gibt keinen Vorschlag</translation>
    </message>
    <message>
        <source>%1 an hour</source>
        <translation>%1 pro Stunde</translation>
    </message>
    <message>
        <source>The sum is unknown</source>
        <translation>Die Summe ist unbekannt</translation>
    </message>
    <message>
        <source>At most %1 an hour</source>
        <translation>Höchstens %1 pro Stunde</translation>
    </message>
    <message>
        <source>Today&apos;s pools cost no more</source>
        <translation>Die heutigen Pools kosten nicht mehr</translation>
    </message>
    <message>
        <source>Saves %1 an hour, or %2%</source>
        <translation>Spart %1 pro Stunde (%2 %)</translation>
    </message>
    <message>
        <source>Saves at least %1 an hour, or %2%</source>
        <translation>Spart mind. %1 pro Stunde (%2 %)</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nichts</translation>
    </message>
    <message>
        <source>Use the optimiser&apos;s proposal</source>
        <translation>Vorschlag des Optimierers übernehmen</translation>
    </message>
</context>
<context>
    <name>pw::OverviewPage</name>
    <message>
        <source>What is configured</source>
        <translation>Was konfiguriert ist</translation>
    </message>
    <message>
        <source>What to do next</source>
        <translation>Nächste Schritte</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Verbinden</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Fits</source>
        <translation>Passt in</translation>
    </message>
    <message>
        <source>Share of a node used</source>
        <translation>Genutzter Knotenanteil</translation>
    </message>
    <message>
        <source>Capacity</source>
        <translation>Kapazität</translation>
    </message>
    <message>
        <source>No node pools are described.</source>
        <translation>Es sind keine Knotenpools beschrieben.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Übersicht</translation>
    </message>
    <message>
        <source>Instance types</source>
        <translation>Instanztypen</translation>
    </message>
    <message>
        <source>There are no instance types.</source>
        <translation>Es gibt keine Instanztypen.</translation>
    </message>
    <message>
        <source>What is set up, what is wrong, and what to do next.</source>
        <translation>Was eingerichtet ist, was nicht stimmt und was als Nächstes ansteht.</translation>
    </message>
    <message>
        <source>What %1 is, what is wrong, and what to do next.</source>
        <translation>Was %1 ist, was nicht stimmt und was als Nächstes ansteht.</translation>
    </message>
    <message numerus="yes">
        <source>Show all %n problem(s)</source>
        <translation>
            <numerusform>%n Problem anzeigen</numerusform>
            <numerusform>Alle %n Probleme anzeigen</numerusform>
        </translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Unbekannt</translation>
    </message>
    <message>
        <source>Capacity now</source>
        <translation>Kapazität jetzt</translation>
    </message>
    <message>
        <source>As described</source>
        <translation>Wie beschrieben</translation>
    </message>
    <message>
        <source>Out of date</source>
        <translation>Veraltet</translation>
    </message>
    <message>
        <source>What pods request</source>
        <translation>Was Pods anfordern</translation>
    </message>
</context>
<context>
    <name>pw::PatchesPage</name>
    <message>
        <source>Patch</source>
        <translation>Patch</translation>
    </message>
    <message>
        <source>Applies to</source>
        <translation>Gilt für</translation>
    </message>
    <message>
        <source>Comes from</source>
        <translation>Herkunft</translation>
    </message>
    <message>
        <source>%1…</source>
        <translation>%1…</translation>
    </message>
    <message>
        <source>Empty patch</source>
        <translation>Leerer Patch</translation>
    </message>
    <message>
        <source>Add patch</source>
        <translation>Patch hinzufügen</translation>
    </message>
    <message>
        <source>Move patch</source>
        <translation>Patch verschieben</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplizieren</translation>
    </message>
    <message>
        <source>Duplicate patch</source>
        <translation>Patch duplizieren</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Delete patch</source>
        <translation>Patch löschen</translation>
    </message>
    <message>
        <source>Run earlier</source>
        <translation>Früher ausführen</translation>
    </message>
    <message>
        <source>Run later</source>
        <translation>Später ausführen</translation>
    </message>
    <message>
        <source>Set patch kind</source>
        <translation>Patch-Art setzen</translation>
    </message>
    <message>
        <source>Set patch selector</source>
        <translation>Patch-Selektor setzen</translation>
    </message>
    <message>
        <source>Change patch operations</source>
        <translation>Patch-Operationen ändern</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Only where</source>
        <translation>Nur wenn</translation>
    </message>
    <message>
        <source>The chart writes this patch because of %1.</source>
        <translation>Das Chart schreibt diesen Patch wegen %1.</translation>
    </message>
    <message>
        <source>Go to setting</source>
        <translation>Zur Einstellung</translation>
    </message>
    <message>
        <source>Patches</source>
        <translation>Patches</translation>
    </message>
    <message>
        <source>You have no patches yet. Add offers recipes for the common ones.</source>
        <translation>Sie haben noch keine Patches. „Hinzufügen“ bietet Rezepte für die gängigen.</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>What changes each pod and ingress before it is made.</source>
        <translation>Was jeden Pod und Ingress ändert, bevor er erstellt wird.</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>Effekt</translation>
    </message>
    <message>
        <source>You have no patches of your own</source>
        <translation>Sie haben keine eigenen Patches</translation>
    </message>
    <message>
        <source>Choose a patch</source>
        <translation>Wählen Sie einen Patch</translation>
    </message>
    <message>
        <source>Add patch has recipes for node selectors, tolerations, volumes, sidecars and more.</source>
        <translation>„Patch hinzufügen“ bietet Rezepte für Knotenselektoren, Tolerations, Volumes, Sidecars und mehr.</translation>
    </message>
    <message>
        <source>None yet. Add an operation.</source>
        <translation>Noch keine. Fügen Sie eine Operation hinzu.</translation>
    </message>
    <message>
        <source>The chart</source>
        <translation>Das Chart</translation>
    </message>
    <message>
        <source>The chart&apos;s patches (%1)</source>
        <translation>Patches des Charts (%1)</translation>
    </message>
</context>
<context>
    <name>pw::PathPicker</name>
    <message>
        <source>Pick a path</source>
        <translation>Pfad wählen</translation>
    </message>
    <message>
        <source>Use path</source>
        <translation>Pfad verwenden</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Feld</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Jetzt</translation>
    </message>
    <message>
        <source>As it is written, such as example.com/team</source>
        <translation>Wie er geschrieben wird, etwa example.com/team</translation>
    </message>
    <message>
        <source>&amp;Key in this map</source>
        <translation>&amp;Schlüssel in dieser Map</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Pfad</translation>
    </message>
    <message>
        <source>New item at the end</source>
        <translation>Neuer Eintrag am Ende</translation>
    </message>
    <message>
        <source>Choose a field. Grey ones are not in the object yet.</source>
        <translation>Wählen Sie ein Feld. Graue gibt es im Objekt noch nicht.</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
</context>
<context>
    <name>pw::PlacementView</name>
    <message>
        <source>Group</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>Pods placed</source>
        <translation>Platzierte Pods</translation>
    </message>
    <message>
        <source>Pools</source>
        <translation>Pools</translation>
    </message>
    <message>
        <source>Node groups</source>
        <translation>Knotengruppen</translation>
    </message>
    <message>
        <source>There are no groups.</source>
        <translation>Es gibt keine Gruppen.</translation>
    </message>
    <message>
        <source>No pod is placed.</source>
        <translation>Kein Pod ist platziert.</translation>
    </message>
    <message numerus="yes">
        <source>%n on demand</source>
        <translation>
            <numerusform>%n On-Demand</numerusform>
            <numerusform>%n On-Demand</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>It starts after about %1, which new nodes take.</source>
        <translation>Er startet nach etwa %1, so lange brauchen neue Knoten.</translation>
    </message>
    <message>
        <source>It starts on the nodes that are there, if nothing else runs on them.</source>
        <translation>Er startet auf den vorhandenen Knoten, wenn dort sonst nichts läuft.</translation>
    </message>
    <message>
        <source>Its nodes cost %1 an hour.</source>
        <translation>Seine Knoten kosten %1 pro Stunde.</translation>
    </message>
    <message>
        <source>What its nodes cost is unknown.</source>
        <translation>Was seine Knoten kosten, ist unbekannt.</translation>
    </message>
</context>
<context>
    <name>pw::PlanTab</name>
    <message>
        <source>Plan</source>
        <translation>Planen</translation>
    </message>
    <message>
        <source>A plan shows what would change in the values, the manifests and the pods, and checks the cluster. It changes nothing.</source>
        <translation>Ein Plan zeigt, was sich an Werten, Manifesten und Pods ändern würde, und prüft den Cluster. Er ändert nichts.</translation>
    </message>
    <message>
        <source>Plan again</source>
        <translation>Neu planen</translation>
    </message>
    <message>
        <source>Plan anyway</source>
        <translation>Trotzdem planen</translation>
    </message>
    <message>
        <source>Save and plan again</source>
        <translation>Speichern und neu planen</translation>
    </message>
    <message>
        <source>Reading the release…</source>
        <translation>Release wird gelesen…</translation>
    </message>
    <message>
        <source>Recover…</source>
        <translation>Wiederherstellen…</translation>
    </message>
    <message>
        <source>No plan yet</source>
        <translation>Noch kein Plan</translation>
    </message>
    <message>
        <source>Send the pods as a dry run</source>
        <translation>Pods als Probelauf senden</translation>
    </message>
    <message>
        <source>Plan a deploy</source>
        <translation>Bereitstellung planen</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Compare…</source>
        <translation>Vergleichen…</translation>
    </message>
    <message>
        <source>Wait until the operator is Ready</source>
        <translation>Warten, bis der Operator Ready ist</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>%1 in %2…</source>
        <translation>%1 in %2… {1 ?}</translation>
    </message>
    <message>
        <source>This plan includes unsaved edits.</source>
        <translation>Dieser Plan enthält ungespeicherte Änderungen.</translation>
    </message>
</context>
<context>
    <name>pw::PoolCards</name>
    <message>
        <source>Node pools</source>
        <translation>Knotenpools</translation>
    </message>
</context>
<context>
    <name>pw::PoolDialog</name>
    <message>
        <source>Add a node pool</source>
        <translation>Knotenpool hinzufügen</translation>
    </message>
    <message>
        <source>Edit node pool</source>
        <translation>Knotenpool bearbeiten</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Anwenden</translation>
    </message>
    <message>
        <source>Taint key</source>
        <translation>Taint-Schlüssel</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>Effekt</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Name</translation>
    </message>
    <message>
        <source>&amp;Size</source>
        <translation>&amp;Größe</translation>
    </message>
    <message>
        <source>Accelerator</source>
        <translation>Beschleuniger</translation>
    </message>
    <message>
        <source>Or by hand</source>
        <translation>Oder von Hand</translation>
    </message>
    <message>
        <source>CPU cores</source>
        <translation>CPU-Kerne</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Speicher</translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation>GPUs</translation>
    </message>
    <message>
        <source>&amp;Platform</source>
        <translation>&amp;Plattform</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Jetzt</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>Mindestens</translation>
    </message>
    <message>
        <source>Autoscale to</source>
        <translation>Autoscaling bis</translation>
    </message>
    <message>
        <source>off</source>
        <translation>aus</translation>
    </message>
    <message>
        <source>Max pods</source>
        <translation>Max. Pods</translation>
    </message>
    <message>
        <source>default</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>&amp;Zones</source>
        <translation>&amp;Zonen</translation>
    </message>
    <message>
        <source>Spot</source>
        <translation>Spot</translation>
    </message>
    <message>
        <source>DaemonSets take</source>
        <translation>DaemonSet-Bedarf</translation>
    </message>
    <message>
        <source>CPU</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>Pods</source>
        <translation>Pods</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>Labels</translation>
    </message>
    <message>
        <source>Taints</source>
        <translation>Taints</translation>
    </message>
    <message>
        <source>, %1 × %2</source>
        <translation>, %1 × %2</translation>
    </message>
    <message>
        <source>As the size suggests</source>
        <translation>Passend zur Größe</translation>
    </message>
    <message>
        <source>As node labels spell them, such as eastus-1, eastus-2</source>
        <translation>Wie in den Knoten-Labels, etwa eastus-1, eastus-2</translation>
    </message>
    <message>
        <source>On an existing %1 pool: %2</source>
        <translation>Bei einem bestehenden Pool (%1): %2</translation>
    </message>
    <message>
        <source>Describe a pool of your cluster. Nothing is created.</source>
        <translation>Beschreiben Sie einen Pool Ihres Clusters. Es wird nichts erstellt.</translation>
    </message>
    <message numerus="yes">
        <source>%1   %n core(s), %2 GiB%3 (%4)</source>
        <translation>
            <numerusform>%1   %n Kern, %2 GiB%3 (%4)</numerusform>
            <numerusform>%1   %n Kerne, %2 GiB%3 (%4)</numerusform>
        </translation>
    </message>
    <message>
        <source>Search sizes: D16s, m5.4x, A100, 16 cores</source>
        <translation>Größen suchen: D16s, m5.4x, A100, 16 cores</translation>
    </message>
    <message>
        <source>Room on a node</source>
        <translation>Platz auf einem Knoten</translation>
    </message>
    <message>
        <source>%1 pods</source>
        <translation>%1 Pods</translation>
    </message>
    <message>
        <source>Give a name and a size.</source>
        <translation>Geben Sie Namen und Größe an.</translation>
    </message>
</context>
<context>
    <name>pw::PoolListTab</name>
    <message>
        <source>Edit…</source>
        <translation>Bearbeiten…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Suggest instance types…</source>
        <translation>Instanztypen vorschlagen…</translation>
    </message>
    <message>
        <source>On an existing %1 pool: %2</source>
        <translation>Bei einem bestehenden Pool (%1): %2</translation>
    </message>
    <message>
        <source>Remove the last worker pool from the project?</source>
        <translation>Den letzten Worker-Pool aus dem Projekt entfernen?</translation>
    </message>
    <message>
        <source>Remove the pool %1</source>
        <translation>Pool %1 entfernen</translation>
    </message>
    <message>
        <source>Instance types for %1</source>
        <translation>Instanztypen für %1</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Instance type</source>
        <translation>Instanztyp</translation>
    </message>
    <message>
        <source>Pods per node</source>
        <translation>Pods pro Knoten</translation>
    </message>
    <message>
        <source>Tolerations</source>
        <translation>Tolerations</translation>
    </message>
    <message>
        <source>The largest shapes that fit, with room for DaemonSets. Each selects this pool and tolerates its taints.</source>
        <translation>Die größten passenden Typen, mit Platz für DaemonSets. Jeder wählt diesen Pool aus und toleriert dessen Taints.</translation>
    </message>
    <message>
        <source>No shape fits: the pool is too small, or the patches keep pods off it. The Fit tab says which.</source>
        <translation>Keine Größe passt: Der Pool ist zu klein, oder die Patches halten Pods von ihm fern. Der Tab „Eignung“ nennt den Grund.</translation>
    </message>
    <message>
        <source>Add suggested instance types</source>
        <translation>Vorgeschlagene Instanztypen hinzufügen</translation>
    </message>
    <message>
        <source>The chosen pool</source>
        <translation>Der gewählte Pool</translation>
    </message>
    <message>
        <source>%1, if at all</source>
        <translation>%1, wenn überhaupt</translation>
    </message>
    <message>
        <source>%1 per node</source>
        <translation>%1 pro Knoten</translation>
    </message>
    <message>
        <source>The Fit tab has the rest.</source>
        <translation>Der Rest steht im Tab „Eignung“.</translation>
    </message>
    <message>
        <source>Taints</source>
        <translation>Taints</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>Labels</translation>
    </message>
    <message>
        <source>Zones</source>
        <translation>Zonen</translation>
    </message>
    <message>
        <source>No shape fits.</source>
        <translation>Keine Form passt.</translation>
    </message>
    <message>
        <source>Add a pool…</source>
        <translation>Pool hinzufügen…</translation>
    </message>
    <message>
        <source>Import a file…</source>
        <translation>Datei importieren…</translation>
    </message>
    <message>
        <source>There are no pools yet</source>
        <translation>Es gibt noch keine Pools</translation>
    </message>
    <message>
        <source>They decide which instance types are suggested.</source>
        <translation>Sie bestimmen, welche Instanztypen vorgeschlagen werden.</translation>
    </message>
    <message>
        <source>Export the manifest…</source>
        <translation>Manifest exportieren…</translation>
    </message>
    <message>
        <source>Import its NodePool to see which machines Karpenter would make.</source>
        <translation>Importieren Sie seinen NodePool, um zu sehen, welche Maschinen Karpenter anlegen würde.</translation>
    </message>
    <message>
        <source>Priorities</source>
        <translation>Prioritäten</translation>
    </message>
    <message>
        <source>Requirements</source>
        <translation>Anforderungen</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Export</translation>
    </message>
    <message>
        <source>Types that fit</source>
        <translation>Passende Typen</translation>
    </message>
</context>
<context>
    <name>pw::PoolsPage</name>
    <message>
        <source>Pools</source>
        <translation>Pools</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Eignung</translation>
    </message>
    <message>
        <source>What if</source>
        <translation>Was wäre, wenn</translation>
    </message>
    <message>
        <source>Scale from zero</source>
        <translation>Ab null skalieren</translation>
    </message>
    <message>
        <source>In Azure</source>
        <translation>In Azure</translation>
    </message>
    <message>
        <source>Node pools</source>
        <translation>Knotenpools</translation>
    </message>
    <message>
        <source>Import from the cluster…</source>
        <translation>Aus dem Cluster importieren…</translation>
    </message>
    <message>
        <source>Import a file…</source>
        <translation>Datei importieren…</translation>
    </message>
    <message>
        <source>Add a pool…</source>
        <translation>Pool hinzufügen…</translation>
    </message>
    <message>
        <source>There is no worker pool yet</source>
        <translation>Es gibt noch keinen Worker-Pool</translation>
    </message>
    <message>
        <source>There are no pools yet</source>
        <translation>Es gibt noch keine Pools</translation>
    </message>
    <message>
        <source>What will schedule, what it costs, and what happens when nodes go.</source>
        <translation>Was eingeplant wird, was es kostet und was Ausfälle bewirken.</translation>
    </message>
    <message>
        <source>Add a provisioner…</source>
        <translation>Provisioner…</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Kosten</translation>
    </message>
    <message>
        <source>Optimiser</source>
        <translation>Optimierer</translation>
    </message>
    <message>
        <source>Import the cluster&apos;s pools, or describe them by hand. A file may hold NodePools, an eksctl config, or what kubectl, az, aws or gcloud prints.</source>
        <translation>Importieren Sie die Pools des Clusters oder beschreiben Sie sie von Hand. Eine Datei kann NodePools, eine eksctl-Konfiguration oder die Ausgabe von kubectl, az, aws oder gcloud enthalten.</translation>
    </message>
</context>
<context>
    <name>pw::PreviewPage</name>
    <message>
        <source>Show line</source>
        <translation>Zeile anzeigen</translation>
    </message>
    <message>
        <source>A patch fails, so the operator would not create this object. %1</source>
        <translation>Ein Patch schlägt fehl, daher würde der Operator dieses Objekt nicht erstellen. %1</translation>
    </message>
    <message>
        <source>Show patch</source>
        <translation>Patch anzeigen</translation>
    </message>
    <message>
        <source>Before the patches</source>
        <translation>Vor den Patches</translation>
    </message>
    <message>
        <source>Before this step</source>
        <translation>Vor diesem Schritt</translation>
    </message>
    <message>
        <source>After the patches</source>
        <translation>Nach den Patches</translation>
    </message>
    <message>
        <source>After this step</source>
        <translation>Nach diesem Schritt</translation>
    </message>
    <message>
        <source>Applied.</source>
        <translation>Angewendet.</translation>
    </message>
    <message>
        <source>Skipped.</source>
        <translation>Übersprungen.</translation>
    </message>
    <message>
        <source>Failed.</source>
        <translation>Fehlgeschlagen.</translation>
    </message>
    <message>
        <source>From %1.</source>
        <translation>Aus %1.</translation>
    </message>
    <message>
        <source>From %1 (%2).</source>
        <translation>Aus %1 (%2).</translation>
    </message>
    <message>
        <source>From the chart&apos;s default for %1.</source>
        <translation>Aus dem Standardwert des Charts für %1.</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Bearbeiten</translation>
    </message>
    <message>
        <source>This line only moved.</source>
        <translation>Diese Zeile wurde nur verschoben.</translation>
    </message>
    <message>
        <source>Use a live one…</source>
        <translation>Live-Objekt…</translation>
    </message>
    <message>
        <source>Back to the model</source>
        <translation>Zurück zum Modell</translation>
    </message>
    <message>
        <source>The live object shows it.</source>
        <translation>Das laufende Objekt zeigt es.</translation>
    </message>
    <message>
        <source>The live object lacks it.</source>
        <translation>Dem laufenden Objekt fehlt es.</translation>
    </message>
    <message>
        <source>A later step undoes it.</source>
        <translation>Ein späterer Schritt macht es rückgängig.</translation>
    </message>
    <message>
        <source>%1, as it is in the cluster.</source>
        <translation>%1, wie im Cluster vorhanden.</translation>
    </message>
    <message>
        <source>%1, as it is in the cluster: %2.</source>
        <translation>%1, wie im Cluster vorhanden: %2.</translation>
    </message>
    <message>
        <source>%1. The operator&apos;s own part is a model, with measured sidecars.</source>
        <translation>%1. Der Anteil des Operators ist ein Modell, mit gemessenen Sidecars.</translation>
    </message>
    <message>
        <source>%1. The operator&apos;s own part is a model.</source>
        <translation>%1. Der Anteil des Operators ist ein Modell.</translation>
    </message>
    <message>
        <source>Forget measured sidecars</source>
        <translation>Gemessene Sidecars vergessen</translation>
    </message>
    <message>
        <source>Container</source>
        <translation>Container</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Speicher</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>Geräte</translation>
    </message>
    <message>
        <source>Traffic</source>
        <translation>Traffic</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>What the patches do to the operator&apos;s objects.</source>
        <translation>Was die Patches mit den Objekten des Operators machen.</translation>
    </message>
    <message>
        <source>This object has no containers.</source>
        <translation>Dieses Objekt hat keine Container.</translation>
    </message>
    <message>
        <source>What the patches do</source>
        <translation>Wirkung der Patches</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>Containers</source>
        <translation>Container</translation>
    </message>
    <message>
        <source>Manifest</source>
        <translation>Manifest</translation>
    </message>
    <message>
        <source>All lines</source>
        <translation>Alle Zeilen</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>Nebeneinander</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
</context>
<context>
    <name>pw::PriceBar</name>
    <message>
        <source>Remove them</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Remove your prices</source>
        <translation>Eigene Preise entfernen</translation>
    </message>
    <message>
        <source>Region to price by</source>
        <translation>Region für die Preise</translation>
    </message>
    <message>
        <source>Use your own prices…</source>
        <translation>Eigene Preise verwenden…</translation>
    </message>
    <message>
        <source>A CSV file with the columns region, size, usd_hour and usd_hour_spot.</source>
        <translation>Eine CSV-Datei mit den Spalten region, size, usd_hour und usd_hour_spot.</translation>
    </message>
    <message>
        <source>Choose the region to price by</source>
        <translation>Region für die Preise wählen</translation>
    </message>
    <message>
        <source>No region</source>
        <translation>Keine Region</translation>
    </message>
    <message>
        <source>Where it runs: %1</source>
        <translation>Wo es läuft: %1</translation>
    </message>
    <message>
        <source>Use your own prices</source>
        <translation>Eigene Preise verwenden</translation>
    </message>
    <message>
        <source>Price lists (*.csv *.tsv *.txt);;All files (*)</source>
        <translation>Preislisten (*.csv *.tsv *.txt);;Alle Dateien (*)</translation>
    </message>
</context>
<context>
    <name>pw::ProblemsPanel</name>
    <message>
        <source>Everything</source>
        <translation>Alles</translation>
    </message>
    <message>
        <source>Warnings and errors</source>
        <translation>Warnungen und Fehler</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Filter problems</source>
        <translation>Probleme filtern</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>Problem</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Ort</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Regel</translation>
    </message>
    <message>
        <source>Fix &amp;All…</source>
        <translation>A&amp;lle beheben…</translation>
    </message>
    <message>
        <source>Ignore</source>
        <translation>Ignorieren</translation>
    </message>
    <message>
        <source>Severity</source>
        <translation>Schweregrad</translation>
    </message>
    <message>
        <source>On this line, with a comment</source>
        <translation>In dieser Zeile, per Kommentar</translation>
    </message>
    <message>
        <source>Everywhere, in the project file</source>
        <translation>Überall, in der Projektdatei</translation>
    </message>
    <message>
        <source>No problems</source>
        <translation>Keine Probleme</translation>
    </message>
    <message>
        <source>Fix all problems</source>
        <translation>Alle Probleme beheben</translation>
    </message>
    <message numerus="yes">
        <source>%n fix(es), as one step that can be undone.</source>
        <translation>
            <numerusform>%n Korrektur, als ein Schritt, der sich rückgängig machen lässt.</numerusform>
            <numerusform>%n Korrekturen, als ein Schritt, der sich rückgängig machen lässt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Ignore %1</source>
        <translation>%1 ignorieren</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>The filter hides every problem.</source>
        <translation>Der Filter blendet alle Probleme aus.</translation>
    </message>
    <message numerus="yes">
        <source>%n error(s)</source>
        <translation>
            <numerusform>%n Fehler</numerusform>
            <numerusform>%n Fehler</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n warning(s)</source>
        <translation>
            <numerusform>%n Warnung</numerusform>
            <numerusform>%n Warnungen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hint(s)</source>
        <translation>
            <numerusform>%n Hinweis</numerusform>
            <numerusform>%n Hinweise</numerusform>
        </translation>
    </message>
    <message>
        <source>No check objects to these values.</source>
        <translation>Keine Prüfung beanstandet diese Werte.</translation>
    </message>
</context>
<context>
    <name>pw::ProposalPanel</name>
    <message>
        <source>%1 failed</source>
        <translation>%1 fehlgeschlagen</translation>
    </message>
    <message numerus="yes">
        <source>%n warning(s)</source>
        <translation>
            <numerusform>%n Warnung</numerusform>
            <numerusform>%n Warnungen</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 unknown</source>
        <translation>%1 unbekannt</translation>
    </message>
    <message numerus="yes">
        <source>%n check(s) passed</source>
        <translation>
            <numerusform>%n Prüfung bestanden</numerusform>
            <numerusform>%n Prüfungen bestanden</numerusform>
        </translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>Prüfungen</translation>
    </message>
    <message>
        <source>No change.</source>
        <translation>Keine Änderung.</translation>
    </message>
    <message>
        <source>Parts of the plan</source>
        <translation>Teile des Plans</translation>
    </message>
</context>
<context>
    <name>pw::ProvisionerDialog</name>
    <message>
        <source>Unknown</source>
        <translation>Unbekannt</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Add a provisioner</source>
        <translation>Provisioner hinzufügen</translation>
    </message>
    <message>
        <source>Edit provisioner</source>
        <translation>Provisioner bearbeiten</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Anwenden</translation>
    </message>
    <message>
        <source>Instance type</source>
        <translation>Instanztyp</translation>
    </message>
    <message>
        <source>Machine</source>
        <translation>Maschine</translation>
    </message>
    <message>
        <source>A pod</source>
        <translation>Ein Pod</translation>
    </message>
    <message>
        <source>What a pod gets</source>
        <translation>Was ein Pod bekommt</translation>
    </message>
    <message>
        <source>&amp;Kind</source>
        <translation>&amp;Art</translation>
    </message>
    <message>
        <source>Give a name.</source>
        <translation>Geben Sie einen Namen an.</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Name</translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>Grenzen</translation>
    </message>
    <message>
        <source>CPU cores</source>
        <translation>CPU-Kerne</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Speicher</translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation>GPUs</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Gewicht</translation>
    </message>
    <message>
        <source>1 to 100</source>
        <translation>1 bis 100</translation>
    </message>
    <message>
        <source>Consolidation</source>
        <translation>Konsolidierung</translation>
    </message>
    <message>
        <source>Policy</source>
        <translation>Richtlinie</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Nachher</translation>
    </message>
    <message>
        <source>Longest drain</source>
        <translation>Längste Räumung</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Disk</source>
        <translation>Platte</translation>
    </message>
    <message>
        <source>default</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>Node class</source>
        <translation>Knotenklasse</translation>
    </message>
    <message>
        <source>Max pods</source>
        <translation>Max. Pods</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Label</translation>
    </message>
    <message>
        <source>Operator</source>
        <translation>Operator</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Werte</translation>
    </message>
    <message>
        <source>Requirements</source>
        <translation>Anforderungen</translation>
    </message>
    <message>
        <source>Creates pools</source>
        <translation>Legt Pools an</translation>
    </message>
    <message>
        <source>If no priority can be met</source>
        <translation>Wenn keine Priorität erfüllbar ist</translation>
    </message>
    <message>
        <source>Family</source>
        <translation>Familie</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Least cores</source>
        <translation>Mind. Kerne</translation>
    </message>
    <message>
        <source>GPU</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>Spot</source>
        <translation>Spot</translation>
    </message>
    <message>
        <source>Priorities</source>
        <translation>Prioritäten</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>Labels</translation>
    </message>
    <message>
        <source>Taints</source>
        <translation>Taints</translation>
    </message>
    <message numerus="yes">
        <source>%n size(s)</source>
        <translation>
            <numerusform>%n Größe</numerusform>
            <numerusform>%n Größen</numerusform>
        </translation>
    </message>
    <message>
        <source>An instance type must select %1=%2.</source>
        <translation>Ein Instanztyp muss %1=%2 wählen.</translation>
    </message>
    <message>
        <source>US dollars for an hour.</source>
        <translation>US-Dollar pro Stunde.</translation>
    </message>
</context>
<context>
    <name>pw::RecipeDialog</name>
    <message>
        <source>Add patch</source>
        <translation>Patch hinzufügen</translation>
    </message>
    <message>
        <source>Only for pods where</source>
        <translation>Nur für Pods mit</translation>
    </message>
    <message>
        <source>Add patch: %1</source>
        <translation>Patch hinzufügen: %1</translation>
    </message>
    <message>
        <source>optional</source>
        <translation>optional</translation>
    </message>
    <message>
        <source>The patch appears here.</source>
        <translation>Hier erscheint der Patch.</translation>
    </message>
    <message>
        <source>What it does</source>
        <translation>Wirkung</translation>
    </message>
</context>
<context>
    <name>pw::Recovery</name>
    <message>
        <source>Unsaved edits cannot be kept for recovery after a crash. %1</source>
        <translation>Ungespeicherte Änderungen lassen sich nicht für den Fall eines Absturzes sichern. %1</translation>
    </message>
    <message>
        <source>Recover the unsaved edits to %1?</source>
        <translation>Ungespeicherte Änderungen an %1 wiederherstellen?</translation>
    </message>
    <message>
        <source>They are from %1. No file changes until you save.</source>
        <translation>Stand: %1. Bis Sie speichern, ändert sich keine Datei.</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
</context>
<context>
    <name>pw::ReleaseTab</name>
    <message>
        <source>Revision</source>
        <translation>Revision</translation>
    </message>
    <message>
        <source>Updated</source>
        <translation>Aktualisiert</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Chart</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Beschreibung</translation>
    </message>
    <message>
        <source>Roll back to this revision…</source>
        <translation>Auf diese Revision zurückrollen…</translation>
    </message>
    <message>
        <source>Uninstall…</source>
        <translation>Deinstallieren…</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Refresh</source>
        <translation>Aktualisieren</translation>
    </message>
    <message>
        <source>Reading the release…</source>
        <translation>Release wird gelesen…</translation>
    </message>
    <message>
        <source>Select an earlier revision, and see the plan first.</source>
        <translation>Wählen Sie eine frühere Revision; Sie sehen zuerst den Plan.</translation>
    </message>
    <message>
        <source>Adopt into values</source>
        <translation>In Werte übernehmen</translation>
    </message>
    <message>
        <source>Adopt drift</source>
        <translation>Drift übernehmen</translation>
    </message>
    <message>
        <source>The values now hold the direct edits. Deploy them to make the release agree.</source>
        <translation>Die Werte enthalten jetzt die direkten Änderungen. Stellen Sie sie bereit, um das Release anzugleichen.</translation>
    </message>
    <message>
        <source>The release&apos;s revisions appear here.</source>
        <translation>Hier erscheinen die Revisionen des Release.</translation>
    </message>
    <message>
        <source>Compare…</source>
        <translation>Vergleichen…</translation>
    </message>
    <message>
        <source>Shows what differs between any two revisions.</source>
        <translation>Zeigt die Unterschiede zwischen zwei beliebigen Revisionen.</translation>
    </message>
    <message>
        <source>revision %1 · %2</source>
        <translation>Revision %1 · %2</translation>
    </message>
    <message>
        <source>chart %1</source>
        <translation>Chart %1</translation>
    </message>
    <message>
        <source>Operator ready</source>
        <translation>Operator bereit</translation>
    </message>
    <message>
        <source>Operator not ready</source>
        <translation>Operator nicht bereit</translation>
    </message>
    <message>
        <source>The release has not been read</source>
        <translation>Das Release wurde nicht gelesen</translation>
    </message>
    <message>
        <source>Refresh reads it from the cluster.</source>
        <translation>„Aktualisieren“ liest es aus dem Cluster.</translation>
    </message>
    <message>
        <source>The operator is not installed</source>
        <translation>Der Operator ist nicht installiert</translation>
    </message>
    <message>
        <source>No drift</source>
        <translation>Kein Drift</translation>
    </message>
    <message>
        <source>The objects in the cluster agree with what was deployed, and so do these values.</source>
        <translation>Die Objekte im Cluster stimmen mit dem Bereitgestellten überein, diese Werte ebenfalls.</translation>
    </message>
    <message>
        <source>Objects were edited after they were applied. Apply them again to repair them.</source>
        <translation>Objekte wurden nach dem Anwenden geändert. Wenden Sie sie zur Reparatur erneut an.</translation>
    </message>
    <message>
        <source>Instance types or patches were edited in the cluster. A deploy overwrites what the values lack.</source>
        <translation>Instanztypen oder Patches wurden im Cluster geändert. Eine Bereitstellung überschreibt, was den Werten fehlt.</translation>
    </message>
    <message>
        <source>Objects were deleted or edited in the cluster. A deploy repairs them.</source>
        <translation>Objekte wurden im Cluster gelöscht oder geändert. Eine Bereitstellung repariert sie.</translation>
    </message>
    <message>
        <source>Plan a deploy</source>
        <translation>Bereitstellung planen</translation>
    </message>
</context>
<context>
    <name>pw::ResourceBars</name>
    <message>
        <source>Memory</source>
        <translation>Speicher</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
</context>
<context>
    <name>pw::ResourceChoiceStep</name>
    <message>
        <source>Create one in an Anyscale cloud on Azure</source>
        <translation>In einer Anyscale-Cloud auf Azure erstellen</translation>
    </message>
    <message>
        <source>Anyscale cloud</source>
        <translation>Anyscale-Cloud</translation>
    </message>
    <message>
        <source>Cloud resource</source>
        <translation>Cloud-Ressource</translation>
    </message>
    <message>
        <source>anyscale cloud register prints it, and the console shows it with the cloud&apos;s resources.</source>
        <translation>anyscale cloud register gibt sie aus, und die Konsole zeigt sie bei den Ressourcen der Cloud.</translation>
    </message>
    <message>
        <source>Paste a cloud resource ID</source>
        <translation>Cloud-Ressourcen-ID einfügen</translation>
    </message>
    <message>
        <source>Cloud resource &amp;ID</source>
        <translation>Cloud-Ressourcen-&amp;ID</translation>
    </message>
    <message>
        <source>Register one with the anyscale program, in a cloud outside Azure</source>
        <translation>Mit dem Programm anyscale in einer Cloud außerhalb von Azure registrieren</translation>
    </message>
    <message>
        <source>Control &amp;plane</source>
        <translation>Control &amp;Plane</translation>
    </message>
    <message>
        <source>The address where you sign in to the console.</source>
        <translation>Die Adresse, unter der Sie sich an der Konsole anmelden.</translation>
    </message>
    <message>
        <source>Pick one that exists on Azure</source>
        <translation>Eine auf Azure vorhandene auswählen</translation>
    </message>
</context>
<context>
    <name>pw::ResourceExportTab</name>
    <message>
        <source>ARM template</source>
        <translation>ARM-Vorlage</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>Parameter</translation>
    </message>
    <message>
        <source>Bicep</source>
        <translation>Bicep</translation>
    </message>
    <message>
        <source>az commands</source>
        <translation>az-Befehle</translation>
    </message>
    <message>
        <source>Operator values</source>
        <translation>Operator-Werte</translation>
    </message>
    <message>
        <source>Gateway manifests</source>
        <translation>Gateway-Manifeste</translation>
    </message>
    <message>
        <source>CORS rule</source>
        <translation>CORS-Regel</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Speichern unter…</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>Writing this replaces all of the bucket&apos;s rules. Add those that it has first.</source>
        <translation>Das Schreiben ersetzt alle Regeln des Buckets. Ergänzen Sie zuerst die vorhandenen.</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Export</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Als %1 gespeichert.</translation>
    </message>
    <message>
        <source>File for the anyscale program</source>
        <translation>Datei für das Programm anyscale</translation>
    </message>
</context>
<context>
    <name>pw::ResourceForm</name>
    <message>
        <source>Provider</source>
        <translation>Anbieter</translation>
    </message>
    <message>
        <source>Resource name</source>
        <translation>Ressourcenname</translation>
    </message>
    <message>
        <source>Anyscale cloud</source>
        <translation>Anyscale-Cloud</translation>
    </message>
    <message>
        <source>Cloud name</source>
        <translation>Cloud-Name</translation>
    </message>
    <message>
        <source>Cloud&apos;s Azure region</source>
        <translation>Azure-Region der Cloud</translation>
    </message>
    <message>
        <source>AKS cluster</source>
        <translation>AKS-Cluster</translation>
    </message>
    <message>
        <source>Cluster&apos;s region</source>
        <translation>Cluster-Region</translation>
    </message>
    <message>
        <source>Managed identity</source>
        <translation>Verwaltete Identität</translation>
    </message>
    <message>
        <source>Operator identity</source>
        <translation>Operator-Identität</translation>
    </message>
    <message>
        <source>Client ID</source>
        <translation>Client-ID</translation>
    </message>
    <message>
        <source>Bucket</source>
        <translation>Bucket</translation>
    </message>
    <message>
        <source>Storage endpoint</source>
        <translation>Speicherendpunkt</translation>
    </message>
    <message>
        <source>Bucket&apos;s region</source>
        <translation>Bucket-Region</translation>
    </message>
    <message>
        <source>Storage account</source>
        <translation>Speicherkonto</translation>
    </message>
    <message>
        <source>Container</source>
        <translation>Container</translation>
    </message>
    <message>
        <source>Principal ID</source>
        <translation>Prinzipal-ID</translation>
    </message>
    <message>
        <source>IAM role</source>
        <translation>IAM-Rolle</translation>
    </message>
    <message>
        <source>Service account</source>
        <translation>Service-Account</translation>
    </message>
    <message>
        <source>Letters, digits, dashes and underscores</source>
        <translation>Buchstaben, Ziffern, Binde- und Unterstriche</translation>
    </message>
    <message>
        <source>The last segment of the cloud&apos;s ARM ID</source>
        <translation>Das letzte Segment der ARM-ID der Cloud</translation>
    </message>
    <message>
        <source>Goes on the resource</source>
        <translation>Gehört zur Ressource</translation>
    </message>
    <message>
        <source>Goes into the operator&apos;s values</source>
        <translation>Gehört in die Werte des Operators</translation>
    </message>
    <message>
        <source>Only for S3-compatible storage</source>
        <translation>Nur für S3-kompatiblen Speicher</translation>
    </message>
    <message>
        <source>The cluster&apos;s region</source>
        <translation>Die Region des Clusters</translation>
    </message>
    <message>
        <source>Fix</source>
        <translation>Beheben</translation>
    </message>
    <message>
        <source>Still needed: %1.</source>
        <translation>Noch nötig: %1.</translation>
    </message>
    <message>
        <source>Shown by: %1</source>
        <translation>Anzeigen mit: %1</translation>
    </message>
    <message>
        <source>Your choice. Jobs name it to run on this cluster, and it cannot be changed.</source>
        <translation>Frei wählbar. Jobs nennen ihn, um auf diesem Cluster zu laufen; er lässt sich nicht ändern.</translation>
    </message>
    <message>
        <source>A bucket in your S3-compatible storage, for logs and files.</source>
        <translation>Ein Bucket in Ihrem S3-kompatiblen Speicher, für Logs und Dateien.</translation>
    </message>
    <message>
        <source>Empty, unless the storage has an address of its own.</source>
        <translation>Leer, sofern der Speicher keine eigene Adresse hat.</translation>
    </message>
    <message>
        <source>Empty, unless the bucket lies in another region than the cluster.</source>
        <translation>Leer, sofern der Bucket nicht in einer anderen Region liegt als der Cluster.</translation>
    </message>
    <message>
        <source>Control plane</source>
        <translation>Control Plane</translation>
    </message>
    <message>
        <source>Zones</source>
        <translation>Zonen</translation>
    </message>
    <message>
        <source>Google project</source>
        <translation>Google-Projekt</translation>
    </message>
    <message>
        <source>Tenant ID</source>
        <translation>Mandanten-ID</translation>
    </message>
    <message>
        <source>One that exists, or a new one</source>
        <translation>Eine vorhandene oder eine neue</translation>
    </message>
    <message>
        <source>Separated by commas</source>
        <translation>Durch Kommas getrennt</translation>
    </message>
    <message>
        <source>The next step can make the bucket and the identity.</source>
        <translation>Der nächste Schritt kann Bucket und Identität anlegen.</translation>
    </message>
</context>
<context>
    <name>pw::ResourcesPage</name>
    <message>
        <source>Cloud resource</source>
        <translation>Cloud-Ressource</translation>
    </message>
    <message>
        <source>No cloud resource</source>
        <translation>Keine Cloud-Ressource</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Speichern…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Öffnen…</translation>
    </message>
    <message>
        <source>New cloud resource</source>
        <translation>Neue Cloud-Ressource</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Neu</translation>
    </message>
    <message>
        <source>Fields</source>
        <translation>Felder</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Erstellen</translation>
    </message>
    <message>
        <source>Operator</source>
        <translation>Operator</translation>
    </message>
    <message>
        <source>Gateway</source>
        <translation>Gateway</translation>
    </message>
    <message>
        <source>CORS</source>
        <translation>CORS</translation>
    </message>
    <message>
        <source>Verify</source>
        <translation>Prüfen</translation>
    </message>
    <message>
        <source>Job</source>
        <translation>Job</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Export</translation>
    </message>
    <message>
        <source>Unnamed</source>
        <translation>Unbenannt</translation>
    </message>
    <message>
        <source>Add a cloud resource</source>
        <translation>Cloud-Ressource hinzufügen</translation>
    </message>
    <message>
        <source>Open %1</source>
        <translation>%1 öffnen</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Als %1 gespeichert.</translation>
    </message>
    <message>
        <source>done</source>
        <translation>fertig</translation>
    </message>
    <message>
        <source>next</source>
        <translation>als Nächstes</translation>
    </message>
    <message>
        <source>blocked</source>
        <translation>blockiert</translation>
    </message>
    <message>
        <source>not needed</source>
        <translation>nicht nötig</translation>
    </message>
    <message>
        <source>to do</source>
        <translation>offen</translation>
    </message>
    <message>
        <source>A cloud resource is one Kubernetes cluster with its operator, bucket, identity and gateway. It can be on Azure, AWS, Google Cloud or elsewhere.</source>
        <translation>Eine Cloud-Ressource ist ein Kubernetes-Cluster mit Operator, Bucket, Identität und Gateway. Sie kann auf Azure, AWS, Google Cloud oder anderswo liegen.</translation>
    </message>
    <message>
        <source>Checklist</source>
        <translation>Checkliste</translation>
    </message>
    <message>
        <source>Cloud resources</source>
        <translation>Cloud-Ressourcen</translation>
    </message>
    <message>
        <source>Files for your own pipeline</source>
        <translation>Dateien für Ihre eigene Pipeline</translation>
    </message>
    <message>
        <source>Bucket and identity</source>
        <translation>Bucket und Identität</translation>
    </message>
    <message>
        <source>Add a cluster to an Anyscale cloud</source>
        <translation>Einen Cluster zu einer Anyscale-Cloud hinzufügen</translation>
    </message>
    <message>
        <source>Open a cloud resource file, or ARM parameters</source>
        <translation>Eine Cloud-Ressourcen-Datei oder ARM-Parameter öffnen</translation>
    </message>
    <message>
        <source>Save as a cloud resource file, or on Azure as ARM parameters</source>
        <translation>Als Cloud-Ressourcen-Datei speichern, auf Azure als ARM-Parameter</translation>
    </message>
    <message>
        <source>Remove from the project. The cloud is not touched.</source>
        <translation>Aus dem Projekt entfernen. Die Cloud bleibt unberührt.</translation>
    </message>
    <message>
        <source>From a cluster to its first job in an Anyscale cloud.</source>
        <translation>Vom Cluster zu seinem ersten Job in einer Anyscale-Cloud.</translation>
    </message>
    <message>
        <source>Open a cloud resource</source>
        <translation>Cloud-Ressource öffnen</translation>
    </message>
    <message>
        <source>Cloud resources (*.yaml *.yml *.json *.jsonc);;All files (*)</source>
        <translation>Cloud-Ressourcen (*.yaml *.yml *.json *.jsonc);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Save the cloud resource</source>
        <translation>Cloud-Ressource speichern</translation>
    </message>
</context>
<context>
    <name>pw::ReviewStep</name>
    <message>
        <source>Instance type</source>
        <translation>Instanztyp</translation>
    </message>
    <message>
        <source>A model of the operator&apos;s worker pod, after the patches.</source>
        <translation>Ein Modell des Worker-Pods des Operators, nach den Patches.</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>Plan</translation>
    </message>
    <message>
        <source>Pod</source>
        <translation>Pod</translation>
    </message>
    <message>
        <source>Ingress or route</source>
        <translation>Ingress oder Route</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Werte</translation>
    </message>
    <message>
        <source>C&amp;hart</source>
        <translation>C&amp;hart</translation>
    </message>
    <message>
        <source>Offline there is no cluster to compare with. The exported script takes these steps.</source>
        <translation>Offline gibt es keinen Cluster zum Vergleichen. Das exportierte Skript führt diese Schritte aus.</translation>
    </message>
    <message>
        <source>Planning…</source>
        <translation>Plan wird erstellt…</translation>
    </message>
    <message>
        <source>No findings.</source>
        <translation>Keine Befunde.</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>Planning fetches Anyscale&apos;s public chart, unless you name a mirror, an archive or a folder above.</source>
        <translation>Das Planen lädt das öffentliche Chart von Anyscale, sofern Sie oben keinen Spiegel, kein Archiv und keinen Ordner nennen.</translation>
    </message>
</context>
<context>
    <name>pw::RevisionStrip</name>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>chart %1</source>
        <translation>Chart %1</translation>
    </message>
    <message>
        <source>%1 · this plan</source>
        <translation>%1 · dieser Plan</translation>
    </message>
    <message>
        <source>Click to compare this revision with another.</source>
        <translation>Klicken Sie, um diese Revision mit einer anderen zu vergleichen.</translation>
    </message>
</context>
<context>
    <name>pw::RevisionsDialog</name>
    <message>
        <source>Compare revisions</source>
        <translation>Revisionen vergleichen</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Bis</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>Wird verglichen…</translation>
    </message>
</context>
<context>
    <name>pw::RouteDiagram</name>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>Traffic</source>
        <translation>Traffic</translation>
    </message>
    <message>
        <source>%1 %2 to %3: %4</source>
        <translation>%1 %2 an %3: %4</translation>
    </message>
    <message>
        <source>This object routes no traffic.</source>
        <translation>Dieses Objekt leitet keinen Traffic weiter.</translation>
    </message>
    <message>
        <source>%1 · port %2</source>
        <translation>%1 · Port %2</translation>
    </message>
    <message>
        <source>any host</source>
        <translation>jeder Host</translation>
    </message>
</context>
<context>
    <name>pw::RowView</name>
    <message>
        <source>Nothing matches. Try fewer words.</source>
        <translation>Keine Treffer. Versuchen Sie es mit weniger Wörtern.</translation>
    </message>
</context>
<context>
    <name>pw::Saver</name>
    <message>
        <source>Environments</source>
        <translation>Umgebungen</translation>
    </message>
    <message>
        <source>Node pools</source>
        <translation>Knotenpools</translation>
    </message>
    <message>
        <source>Cloud resources</source>
        <translation>Cloud-Ressourcen</translation>
    </message>
    <message>
        <source>Workloads</source>
        <translation>Workloads</translation>
    </message>
    <message>
        <source>Figures from live pods</source>
        <translation>Zahlen aus laufenden Pods</translation>
    </message>
    <message>
        <source>Values from --set</source>
        <translation>Werte aus --set</translation>
    </message>
    <message>
        <source>Ignored rules</source>
        <translation>Ignorierte Regeln</translation>
    </message>
    <message>
        <source>Choose a place…</source>
        <translation>Ort wählen…</translation>
    </message>
    <message>
        <source>Save podwright.yaml beside the values</source>
        <translation>podwright.yaml neben den Werten speichern</translation>
    </message>
    <message>
        <source>Save a project file too?</source>
        <translation>Auch eine Projektdatei speichern?</translation>
    </message>
    <message>
        <source>Values files hold only what Helm reads. A project file lists them and keeps the rest:</source>
        <translation>Wertedateien enthalten nur, was Helm liest. Eine Projektdatei listet sie auf und bewahrt den Rest:</translation>
    </message>
    <message>
        <source>Open the project file next time to get everything back.</source>
        <translation>Öffnen Sie nächstes Mal die Projektdatei, um alles zurückzubekommen.</translation>
    </message>
    <message>
        <source>%1 has changed on disk since it was opened.</source>
        <translation>%1 wurde seit dem Öffnen auf dem Datenträger geändert.</translation>
    </message>
    <message>
        <source>Saving replaces those changes. To keep both, cancel and use Save As.</source>
        <translation>Speichern ersetzt diese Änderungen. Um beide Stände zu behalten, brechen Sie ab und wählen Sie „Speichern unter“.</translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation>Überschreiben</translation>
    </message>
    <message>
        <source>Save values file</source>
        <translation>Wertedatei speichern</translation>
    </message>
    <message>
        <source>Choose another name.</source>
        <translation>Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>Save project</source>
        <translation>Projekt speichern</translation>
    </message>
    <message>
        <source>Price settings</source>
        <translation>Preiseinstellungen</translation>
    </message>
</context>
<context>
    <name>pw::ScenarioBar</name>
    <message>
        <source>advanced configuration</source>
        <translation>erweiterte Konfiguration</translation>
    </message>
    <message>
        <source>Pod</source>
        <translation>Pod</translation>
    </message>
    <message>
        <source>Ingress</source>
        <translation>Ingress</translation>
    </message>
    <message>
        <source>Service</source>
        <translation>Service</translation>
    </message>
    <message>
        <source>HTTPRoute</source>
        <translation>HTTPRoute</translation>
    </message>
    <message>
        <source>On-demand</source>
        <translation>On-Demand</translation>
    </message>
    <message>
        <source>Spot</source>
        <translation>Spot</translation>
    </message>
    <message>
        <source>Head</source>
        <translation>Head</translation>
    </message>
    <message>
        <source>Worker</source>
        <translation>Worker</translation>
    </message>
    <message>
        <source>Any zone</source>
        <translation>Jede Zone</translation>
    </message>
    <message>
        <source>Cluster head</source>
        <translation>Cluster-Head</translation>
    </message>
    <message>
        <source>Rollout: primary</source>
        <translation>Rollout: primär</translation>
    </message>
    <message>
        <source>Rollout: canary</source>
        <translation>Rollout: Canary</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>Objekt</translation>
    </message>
    <message>
        <source>Instance type</source>
        <translation>Instanztyp</translation>
    </message>
    <message>
        <source>Market</source>
        <translation>Markt</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Rolle</translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation>Szenario</translation>
    </message>
    <message>
        <source>Canary weight</source>
        <translation>Canary-Gewicht</translation>
    </message>
    <message>
        <source>Canary %1%</source>
        <translation>Canary %1 %</translation>
    </message>
    <message>
        <source>Advanced…</source>
        <translation>Erweitert…</translation>
    </message>
    <message>
        <source>● Advanced…</source>
        <translation>● Erweitert…</translation>
    </message>
    <message>
        <source>Lay a workload&apos;s advanced configuration over the pod</source>
        <translation>Die erweiterte Konfiguration eines Workloads über den Pod legen</translation>
    </message>
    <message>
        <source>Advanced configuration</source>
        <translation>Erweiterte Konfiguration</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Anwenden</translation>
    </message>
    <message>
        <source>Paste a workload&apos;s advanced_instance_config: a partial Pod in JSON, comments allowed, or in YAML. It changes this preview only. Leave it empty for none.</source>
        <translation>Fügen Sie die advanced_instance_config eines Workloads ein: einen Teil eines Pods in JSON (Kommentare erlaubt) oder YAML. Sie ändert nur diese Vorschau. Leer bedeutet: keine.</translation>
    </message>
</context>
<context>
    <name>pw::SectionCard</name>
    <message>
        <source>%1 changed</source>
        <translation>%1 geändert</translation>
    </message>
    <message>
        <source>Problems: %1</source>
        <translation>Probleme: %1</translation>
    </message>
</context>
<context>
    <name>pw::SelectorField</name>
    <message>
        <source>Selector</source>
        <translation>Selektor</translation>
    </message>
    <message>
        <source>No selector: all of them</source>
        <translation>Kein Selektor: alle</translation>
    </message>
    <message>
        <source>Add condition</source>
        <translation>Bedingung hinzufügen</translation>
    </message>
    <message>
        <source>is</source>
        <translation>ist</translation>
    </message>
    <message>
        <source>is not</source>
        <translation>ist nicht</translation>
    </message>
    <message>
        <source>is set</source>
        <translation>ist gesetzt</translation>
    </message>
    <message>
        <source>is not set</source>
        <translation>ist nicht gesetzt</translation>
    </message>
    <message>
        <source>is above</source>
        <translation>ist größer als</translation>
    </message>
    <message>
        <source>is below</source>
        <translation>ist kleiner als</translation>
    </message>
    <message>
        <source>Remove condition</source>
        <translation>Bedingung entfernen</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Werte</translation>
    </message>
    <message>
        <source>Choose values</source>
        <translation>Werte auswählen</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>Condition</source>
        <translation>Bedingung</translation>
    </message>
</context>
<context>
    <name>pw::SetupCommands</name>
    <message>
        <source>Import from a C&amp;luster…</source>
        <translation>Aus Cluste&amp;r importieren…</translation>
    </message>
    <message>
        <source>The values of the operator&apos;s release, and the nodes as pools.</source>
        <translation>Die Werte des Operator-Release und die Knoten als Pools.</translation>
    </message>
    <message>
        <source>&amp;Guided Set-up…</source>
        <translation>&amp;Geführte Einrichtung…</translation>
    </message>
    <message>
        <source>Continue the set-up that you have begun.</source>
        <translation>Die begonnene Einrichtung fortsetzen.</translation>
    </message>
    <message>
        <source>From a cluster to a checked, running operator, step by step.</source>
        <translation>Schritt für Schritt vom Cluster zum geprüften, laufenden Operator.</translation>
    </message>
    <message>
        <source>Try a Sam&amp;ple…</source>
        <translation>Beis&amp;piel ausprobieren…</translation>
    </message>
    <message>
        <source>An installation on AKS, EKS, GKE or a cluster of your own, with its node pools.</source>
        <translation>Eine Installation auf AKS, EKS, GKE oder einem eigenen Cluster, samt Knotenpools.</translation>
    </message>
    <message>
        <source>Which sample?</source>
        <translation>Welches Beispiel?</translation>
    </message>
    <message>
        <source>Its IDs are made up, and nothing is contacted.</source>
        <translation>Die IDs sind erfunden, und es wird keine Verbindung aufgebaut.</translation>
    </message>
    <message>
        <source>Generic</source>
        <translation>Generisch</translation>
    </message>
    <message>
        <source>Continue the set-up at step %1?</source>
        <translation>Einrichtung bei Schritt %1 fortsetzen?</translation>
    </message>
    <message>
        <source>Starting over forgets its answers. What it has deployed stays.</source>
        <translation>Ein Neubeginn verwirft die Antworten. Was bereitgestellt wurde, bleibt.</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Start over</source>
        <translation>Neu beginnen</translation>
    </message>
    <message>
        <source>Add values file</source>
        <translation>Wertedatei hinzufügen</translation>
    </message>
    <message>
        <source>The token is in %1, which is not saved yet. The folder&apos;s .gitignore keeps that name out of git.</source>
        <translation>Das Token steht in der noch nicht gespeicherten Datei %1. Die .gitignore des Ordners hält diesen Namen aus Git heraus.</translation>
    </message>
    <message>
        <source>Three environments</source>
        <translation>Drei Umgebungen</translation>
    </message>
    <message>
        <source>Add the cluster to %1?</source>
        <translation>Den Cluster zu %1 hinzufügen?</translation>
    </message>
    <message>
        <source>It becomes one more environment, with a folder of its own beside the project file.</source>
        <translation>Er wird eine weitere Umgebung, mit eigenem Ordner neben der Projektdatei.</translation>
    </message>
    <message>
        <source>Add an environment</source>
        <translation>Umgebung hinzufügen</translation>
    </message>
    <message>
        <source>Start a new project</source>
        <translation>Neues Projekt beginnen</translation>
    </message>
</context>
<context>
    <name>pw::SetupDraft</name>
    <message>
        <source>Guided set-up</source>
        <translation>Geführte Einrichtung</translation>
    </message>
</context>
<context>
    <name>pw::SetupWizard</name>
    <message>
        <source>Tools and access</source>
        <translation>Werkzeuge und Zugang</translation>
    </message>
    <message>
        <source>Nothing is changed before step 8. Close this window at any time: it resumes where you were.</source>
        <translation>Vor Schritt 8 wird nichts geändert. Sie können dieses Fenster jederzeit schließen und später an derselben Stelle weitermachen.</translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation>Cluster</translation>
    </message>
    <message>
        <source>The Kubernetes cluster that will run the operator and the Ray pods.</source>
        <translation>Der Kubernetes-Cluster, in dem der Operator und die Ray-Pods laufen werden.</translation>
    </message>
    <message>
        <source>Cloud resource</source>
        <translation>Cloud-Ressource</translation>
    </message>
    <message>
        <source>Anyscale knows each cluster as one cloud resource, and the operator needs its ID.</source>
        <translation>Anyscale kennt jeden Cluster als eine Cloud-Ressource, und der Operator braucht deren ID.</translation>
    </message>
    <message>
        <source>Identity and storage</source>
        <translation>Identität und Speicher</translation>
    </message>
    <message>
        <source>How the operator signs in, and where workloads keep logs and files.</source>
        <translation>Wie sich der Operator anmeldet und wo Workloads Logs und Dateien ablegen.</translation>
    </message>
    <message>
        <source>Instance types</source>
        <translation>Instanztypen</translation>
    </message>
    <message>
        <source>The pod sizes that your users can choose from, proposed from the pools.</source>
        <translation>Die Pod-Größen, aus denen Ihre Benutzer wählen können, vorgeschlagen anhand der Pools.</translation>
    </message>
    <message>
        <source>Networking</source>
        <translation>Netzwerk</translation>
    </message>
    <message>
        <source>How dashboards, workspaces and services are reached from outside.</source>
        <translation>Wie Dashboards, Workspaces und Services von außen erreichbar sind.</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Durchsicht</translation>
    </message>
    <message>
        <source>What will be made. Nothing has been changed yet.</source>
        <translation>Was erstellt wird. Noch wurde nichts geändert.</translation>
    </message>
    <message>
        <source>Deploy or export</source>
        <translation>Bereitstellung/Export</translation>
    </message>
    <message>
        <source>Deploy now, or take the folder to your own pipeline.</source>
        <translation>Stellen Sie jetzt bereit oder übernehmen Sie den Ordner in Ihre eigene Pipeline.</translation>
    </message>
    <message>
        <source>Verify</source>
        <translation>Prüfen</translation>
    </message>
    <message>
        <source>Check the installation, and run a first job.</source>
        <translation>Prüfen Sie die Installation und führen Sie einen ersten Job aus.</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Zurück</translation>
    </message>
    <message>
        <source>Guided set-up</source>
        <translation>Geführte Einrichtung</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Wait until this step has ended, or cancel it.</source>
        <translation>Warten Sie, bis dieser Schritt beendet ist, oder brechen Sie ihn ab.</translation>
    </message>
    <message>
        <source>&amp;Finish</source>
        <translation>&amp;Fertigstellen</translation>
    </message>
    <message>
        <source>&amp;Next</source>
        <translation>&amp;Weiter</translation>
    </message>
    <message>
        <source>Put right what is marked above to go on.</source>
        <translation>Beheben Sie das oben Markierte, um fortzufahren.</translation>
    </message>
</context>
<context>
    <name>pw::ShareView</name>
    <message>
        <source>Share of the instance type</source>
        <translation>Anteil am Instanztyp</translation>
    </message>
    <message>
        <source>On a node of %1</source>
        <translation>Auf einem Knoten von %1</translation>
    </message>
    <message>
        <source>Fits no pool</source>
        <translation>Passt in keinen Pool</translation>
    </message>
    <message>
        <source>%1, if at all</source>
        <translation>%1, wenn überhaupt</translation>
    </message>
    <message>
        <source>%1 per node</source>
        <translation>%1 pro Knoten</translation>
    </message>
    <message>
        <source>Sidecars</source>
        <translation>Sidecars</translation>
    </message>
    <message>
        <source>System</source>
        <translation>System</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Unbekannt</translation>
    </message>
</context>
<context>
    <name>pw::Sidebar</name>
    <message>
        <source>Pages</source>
        <translation>Seiten</translation>
    </message>
    <message numerus="yes">
        <source>%n problem(s)</source>
        <translation>
            <numerusform>%n Problem</numerusform>
            <numerusform>%n Probleme</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>pw::SignInBar</name>
    <message>
        <source>Sign in…</source>
        <translation>Anmelden…</translation>
    </message>
    <message>
        <source>Sign out</source>
        <translation>Abmelden</translation>
    </message>
    <message>
        <source>Subscription</source>
        <translation>Abonnement</translation>
    </message>
    <message>
        <source>Azure subscription</source>
        <translation>Azure-Abonnement</translation>
    </message>
    <message>
        <source>Not signed in to Azure.</source>
        <translation>Nicht bei Azure angemeldet.</translation>
    </message>
    <message>
        <source>Sign in to Azure</source>
        <translation>Bei Azure anmelden</translation>
    </message>
    <message>
        <source>Sign in</source>
        <translation>Anmelden</translation>
    </message>
    <message>
        <source>Azure CLI (az login)</source>
        <translation>Azure CLI (az login)</translation>
    </message>
    <message>
        <source>Device code</source>
        <translation>Gerätecode</translation>
    </message>
    <message>
        <source>Service principal</source>
        <translation>Dienstprinzipal</translation>
    </message>
    <message>
        <source>&amp;Method</source>
        <translation>&amp;Methode</translation>
    </message>
    <message>
        <source>&amp;Tenant</source>
        <translation>Manda&amp;nt</translation>
    </message>
    <message>
        <source>&amp;Client ID</source>
        <translation>&amp;Client-ID</translation>
    </message>
    <message>
        <source>Client &amp;secret</source>
        <translation>Client-&amp;Secret</translation>
    </message>
    <message>
        <source>ARM &amp;endpoint</source>
        <translation>ARM-&amp;Endpunkt</translation>
    </message>
    <message>
        <source>Uses the account that az is signed in to.</source>
        <translation>Verwendet das Konto, mit dem az angemeldet ist.</translation>
    </message>
    <message>
        <source>Needs an app registration that allows public clients.</source>
        <translation>Braucht eine App-Registrierung, die öffentliche Clients erlaubt.</translation>
    </message>
    <message>
        <source>The secret stays in memory until you sign out.</source>
        <translation>Das Secret bleibt bis zur Abmeldung im Arbeitsspeicher.</translation>
    </message>
    <message>
        <source>Signing in…</source>
        <translation>Anmeldung läuft…</translation>
    </message>
</context>
<context>
    <name>pw::StateCards</name>
    <message>
        <source>Operator</source>
        <translation>Operator</translation>
    </message>
    <message>
        <source>Not deployed</source>
        <translation>Nicht bereitgestellt</translation>
    </message>
    <message>
        <source>Instance types</source>
        <translation>Instanztypen</translation>
    </message>
    <message>
        <source>Node pools</source>
        <translation>Knotenpools</translation>
    </message>
    <message>
        <source>Everything</source>
        <translation>Alles</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Unbekannt</translation>
    </message>
    <message>
        <source>The cluster has no release</source>
        <translation>Der Cluster hat kein Release</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nichts</translation>
    </message>
    <message numerus="yes">
        <source>%n line(s)</source>
        <translation>
            <numerusform>%n Zeile</numerusform>
            <numerusform>%n Zeilen</numerusform>
        </translation>
    </message>
    <message>
        <source>The cluster has these values</source>
        <translation>Der Cluster hat diese Werte</translation>
    </message>
    <message>
        <source>Plan to see their effect</source>
        <translation>Ein Plan zeigt ihre Wirkung</translation>
    </message>
    <message>
        <source>Their fit is unknown</source>
        <translation>Ihre Eignung ist unbekannt</translation>
    </message>
    <message>
        <source>%1 of %2 fit</source>
        <translation>%1 von %2 passen</translation>
    </message>
    <message>
        <source>Not %1</source>
        <translation>Nicht %1</translation>
    </message>
    <message numerus="yes">
        <source>%n of them not for certain</source>
        <translation>
            <numerusform>%n davon nicht sicher</numerusform>
            <numerusform>%n davon nicht sicher</numerusform>
        </translation>
    </message>
    <message>
        <source>Each has a pool</source>
        <translation>Jeder hat einen Pool</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Describe or import them</source>
        <translation>Beschreiben oder importieren</translation>
    </message>
    <message numerus="yes">
        <source>%n pool(s)</source>
        <translation>
            <numerusform>%n Pool</numerusform>
            <numerusform>%n Pools</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n node(s)</source>
        <translation>
            <numerusform>%n Knoten</numerusform>
            <numerusform>%n Knoten</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 to %2 nodes</source>
        <translation>%1 bis %2 Knoten</translation>
    </message>
    <message>
        <source>An hour</source>
        <translation>Pro Stunde</translation>
    </message>
    <message>
        <source>For %1 it is unknown</source>
        <translation>Bei %1 ist es unbekannt</translation>
    </message>
    <message numerus="yes">
        <source>%n node(s) or more</source>
        <translation>
            <numerusform>%n Knoten oder mehr</numerusform>
            <numerusform>%n Knoten oder mehr</numerusform>
        </translation>
    </message>
    <message>
        <source>The nodes that run</source>
        <translation>Laufende Knoten</translation>
    </message>
    <message>
        <source>At most: %1</source>
        <translation>Höchstens: %1</translation>
    </message>
    <message>
        <source>No pools are known</source>
        <translation>Keine Pools bekannt</translation>
    </message>
    <message>
        <source>No prices are known</source>
        <translation>Keine Preise bekannt</translation>
    </message>
    <message>
        <source>Not read yet</source>
        <translation>Noch nicht gelesen</translation>
    </message>
</context>
<context>
    <name>pw::StepsView</name>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>Ursache</translation>
    </message>
    <message>
        <source>Previous step</source>
        <translation>Vorheriger Schritt</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>Nächster Schritt</translation>
    </message>
    <message>
        <source>Advanced configuration</source>
        <translation>Erweiterte Konfiguration</translation>
    </message>
    <message>
        <source>Skipped steps (%1)</source>
        <translation>Übersprungene (%1)</translation>
    </message>
    <message>
        <source>All steps together</source>
        <translation>Alle Schritte zusammen</translation>
    </message>
</context>
<context>
    <name>pw::TableField</name>
    <message>
        <source>Key</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message numerus="yes">
        <source>%n key(s)…</source>
        <translation>
            <numerusform>%n Schlüssel…</numerusform>
            <numerusform>%n Schlüssel…</numerusform>
        </translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Anwenden</translation>
    </message>
    <message>
        <source>This key is here more than once. Only its last value counts.</source>
        <translation>Dieser Schlüssel kommt mehrfach vor. Nur sein letzter Wert zählt.</translation>
    </message>
</context>
<context>
    <name>pw::TargetBar</name>
    <message>
        <source>Export only</source>
        <translation>Nur Export</translation>
    </message>
    <message>
        <source>Helm release</source>
        <translation>Helm-Release</translation>
    </message>
    <message>
        <source>AKS extension</source>
        <translation>AKS-Erweiterung</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Version</translation>
    </message>
    <message>
        <source>newest</source>
        <translation>neueste</translation>
    </message>
    <message>
        <source>Namespace</source>
        <translation>Namespace</translation>
    </message>
    <message>
        <source>Release</source>
        <translation>Release</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Chart</translation>
    </message>
    <message>
        <source>A folder, an archive, or a reference that Helm can pull.</source>
        <translation>Ein Ordner, ein Archiv oder eine Referenz, die Helm laden kann.</translation>
    </message>
    <message>
        <source>Change the chart</source>
        <translation>Chart ändern</translation>
    </message>
    <message>
        <source>Deploy as</source>
        <translation>Bereitstellen als</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>Durchsuchen…</translation>
    </message>
    <message>
        <source>Charts (Chart.yaml *.tgz)</source>
        <translation>Charts (Chart.yaml *.tgz)</translation>
    </message>
</context>
<context>
    <name>pw::TaskRunner</name>
    <message>
        <source>Stopping…</source>
        <translation>Wird gestoppt…</translation>
    </message>
</context>
<context>
    <name>pw::TaskView</name>
    <message>
        <source>Log</source>
        <translation>Log</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>In Arbeit</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>Erneut versuchen</translation>
    </message>
</context>
<context>
    <name>pw::TextField</name>
    <message>
        <source>Common values</source>
        <translation>Gängige Werte</translation>
    </message>
</context>
<context>
    <name>pw::ToolsStep</name>
    <message>
        <source>Tool</source>
        <translation>Werkzeug</translation>
    </message>
    <message>
        <source>Used for</source>
        <translation>Zweck</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Werkzeuge</translation>
    </message>
    <message>
        <source>&amp;Provider, if you know it</source>
        <translation>&amp;Anbieter, falls bekannt</translation>
    </message>
    <message>
        <source>Look again</source>
        <translation>Erneut suchen</translation>
    </message>
    <message>
        <source>Sign in if your Anyscale cloud was made in Azure: then clouds, clusters and identities are picked from lists.</source>
        <translation>Melden Sie sich an, wenn Ihre Anyscale-Cloud in Azure erstellt wurde: Dann wählen Sie Clouds, Cluster und Identitäten aus Listen.</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>Gefunden</translation>
    </message>
    <message>
        <source>Needed</source>
        <translation>Nötig</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>Optional</translation>
    </message>
    <message>
        <source>How to get it</source>
        <translation>So erhalten Sie es</translation>
    </message>
    <message>
        <source>Found, but no sign-in</source>
        <translation>Gefunden, aber nicht angemeldet</translation>
    </message>
    <message>
        <source>Without %1 you can still go on, and export a folder at the end.</source>
        <translation>Auch ohne %1 können Sie fortfahren und am Ende einen Ordner exportieren.</translation>
    </message>
</context>
<context>
    <name>pw::TopBar</name>
    <message>
        <source>Environment</source>
        <translation>Umgebung</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>Plan</translation>
    </message>
    <message>
        <source>Protected</source>
        <translation>Geschützt</translation>
    </message>
    <message>
        <source>No cluster</source>
        <translation>Kein Cluster</translation>
    </message>
    <message>
        <source>Context %1</source>
        <translation>Kontext %1</translation>
    </message>
    <message numerus="yes">
        <source>%n --set flag(s)</source>
        <translation>
            <numerusform>%n --set-Flag</numerusform>
            <numerusform>%n --set-Flags</numerusform>
        </translation>
    </message>
    <message>
        <source>rendered by Helm</source>
        <translation>von Helm gerendert</translation>
    </message>
    <message>
        <source>rules of %1</source>
        <translation>Regeln von %1</translation>
    </message>
    <message>
        <source>Chart %1 (assumed)</source>
        <translation>Chart %1 (angenommen)</translation>
    </message>
    <message>
        <source>Chart %1</source>
        <translation>Chart %1</translation>
    </message>
    <message>
        <source>Change the chart</source>
        <translation>Chart ändern</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) changed</source>
        <translation>
            <numerusform>%n Datei geändert</numerusform>
            <numerusform>%n Dateien geändert</numerusform>
        </translation>
    </message>
    <message>
        <source>Compare with a commit</source>
        <translation>Mit einem Commit vergleichen</translation>
    </message>
</context>
<context>
    <name>pw::Tour</name>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>End the tour</source>
        <translation>Tour beenden</translation>
    </message>
    <message>
        <source>This sample is yours to break: nothing is contacted. The Overview says what is wrong and what to do next.</source>
        <translation>An diesem Beispiel dürfen Sie alles ausprobieren: Nichts wird kontaktiert. Die Übersicht sagt, was nicht stimmt und was als Nächstes zu tun ist.</translation>
    </message>
    <message>
        <source>Raise a type&apos;s CPU and watch its fit. The YAML follows, and keeps its comments.</source>
        <translation>Erhöhen Sie die CPU eines Typs und beobachten Sie seine Eignung. Das YAML folgt und behält seine Kommentare.</translation>
    </message>
    <message>
        <source>This is the pod that the patches make. Choose an effect to see its lines.</source>
        <translation>Dies ist der Pod, den die Patches ergeben. Wählen Sie einen Effekt, um seine Zeilen zu sehen.</translation>
    </message>
    <message>
        <source>Fit is judged against these pools. Import them from a cluster, or describe them here.</source>
        <translation>Die Eignung wird an diesen Pools gemessen. Importieren Sie sie aus einem Cluster oder beschreiben Sie sie hier.</translation>
    </message>
    <message>
        <source>A plan shows what would change before anything does. F1 opens the manual for any page.</source>
        <translation>Ein Plan zeigt vorab, was sich ändern würde. F1 öffnet das Handbuch zu jeder Seite.</translation>
    </message>
    <message>
        <source>Tour: %1 of %2</source>
        <translation>Tour: %1 von %2</translation>
    </message>
    <message>
        <source>Each job is tried on each environment. Choose one to see where its pods would land.</source>
        <translation>Jeder Job wird in jeder Umgebung erprobt. Wählen Sie einen, um zu sehen, wo seine Pods landen würden.</translation>
    </message>
</context>
<context>
    <name>pw::Tr</name>
    <message>
        <source>No problems found.</source>
        <translation>Keine Probleme gefunden.</translation>
    </message>
    <message>
        <source>Errors: %1. Warnings: %2.</source>
        <translation>Fehler: %1. Warnungen: %2.</translation>
    </message>
    <message>
        <source>--fix needs real files.</source>
        <translation>--fix braucht echte Dateien.</translation>
    </message>
    <message>
        <source>Name them with -f FILE.</source>
        <translation>Geben Sie sie mit -f FILE an.</translation>
    </message>
    <message>
        <source>%1: fixed: %2 [%3]</source>
        <translation>%1: behoben: %2 [%3]</translation>
    </message>
    <message>
        <source>Each finding names one of these rules. [Checks](checks.md) says how to fix or silence it.</source>
        <translation>Jeder Befund nennt eine dieser Regeln. Unter [Prüfungen](checks.md) steht, wie man ihn behebt oder unterdrückt.</translation>
    </message>
    <message>
        <source>| Rule | Why |</source>
        <translation>| Regel | Grund |</translation>
    </message>
    <message>
        <source>Apply every certain fix to the files, then check again.</source>
        <translation>Alle eindeutigen Korrekturen auf die Dateien anwenden und erneut prüfen.</translation>
    </message>
    <message>
        <source>Fail on warnings too.</source>
        <translation>Auch bei Warnungen fehlschlagen.</translation>
    </message>
    <message>
        <source>Explain every rule of check.</source>
        <translation>Alle Regeln von check erklären.</translation>
    </message>
    <message>
        <source>Output format: %1.</source>
        <translation>Ausgabeformat: %1.</translation>
    </message>
    <message>
        <source>Print tokens and keys instead of masking them.</source>
        <translation>Tokens und Schlüssel ausgeben, statt sie zu maskieren.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Diese Hilfe anzeigen.</translation>
    </message>
    <message>
        <source>Usage: podwright-cli COMMAND [options]</source>
        <translation>Aufruf: podwright-cli BEFEHL [Optionen]</translation>
    </message>
    <message>
        <source>podwright-cli COMMAND --help lists a command&apos;s options.</source>
        <translation>podwright-cli BEFEHL --help listet die Optionen eines Befehls auf.</translation>
    </message>
    <message>
        <source>%1 needs one of: %2.</source>
        <translation>%1 braucht eines von: %2.</translation>
    </message>
    <message>
        <source>There is no command “%1”.</source>
        <translation>Es gibt keinen Befehl „%1“.</translation>
    </message>
    <message>
        <source>podwright-cli --help lists them.</source>
        <translation>podwright-cli --help listet sie auf.</translation>
    </message>
    <message>
        <source>Did you mean %1?</source>
        <translation>Meinten Sie %1?</translation>
    </message>
    <message>
        <source>See podwright-cli %1 --help.</source>
        <translation>Siehe podwright-cli %1 --help.</translation>
    </message>
    <message>
        <source>Usage: %1 [options]</source>
        <translation>Aufruf: %1 [Optionen]</translation>
    </message>
    <message>
        <source>Usage: %1 [options].</source>
        <translation>Aufruf: %1 [Optionen].</translation>
    </message>
    <message>
        <source>Name a values file with -f FILE.</source>
        <translation>Geben Sie mit -f FILE eine Wertedatei an.</translation>
    </message>
    <message>
        <source>--%1 needs one of: %2.</source>
        <translation>--%1 braucht eines von: %2.</translation>
    </message>
    <message>
        <source>warning: Secrets are masked in this export. Add --show-secrets to deploy from it.</source>
        <translation>Warnung: Secrets sind in diesem Export maskiert. Ergänzen Sie --show-secrets, um damit bereitzustellen.</translation>
    </message>
    <message>
        <source>Turn flat 0.x values into nested 1.x values.</source>
        <translation>Flache 0.x-Werte in verschachtelte 1.x-Werte umwandeln.</translation>
    </message>
    <message>
        <source>Standard input cannot be edited in place.</source>
        <translation>Die Standardeingabe lässt sich nicht direkt bearbeiten.</translation>
    </message>
    <message>
        <source>Name a file.</source>
        <translation>Geben Sie eine Datei an.</translation>
    </message>
    <message>
        <source>note: The value is shared through the anchor &amp;%1. Only the named path has changed; the other places keep their values.</source>
        <translation>Hinweis: Der Wert wird über den Anker &amp;%1 mehrfach verwendet. Nur der angegebene Pfad wurde geändert; die anderen Stellen behalten ihre Werte.</translation>
    </message>
    <message>
        <source>Nothing to set.</source>
        <translation>Nichts zu setzen.</translation>
    </message>
    <message>
        <source>Add PATH=VALUE after the file.</source>
        <translation>Ergänzen Sie PATH=VALUE nach der Datei.</translation>
    </message>
    <message>
        <source>note: %1 is not in the file.</source>
        <translation>Hinweis: %1 steht nicht in der Datei.</translation>
    </message>
    <message>
        <source>Change values in a file, keeping the rest of its text.</source>
        <translation>Werte in einer Datei ändern; der übrige Text bleibt erhalten.</translation>
    </message>
    <message>
        <source>Remove keys from a file, keeping the rest of its text.</source>
        <translation>Schlüssel aus einer Datei entfernen; der übrige Text bleibt erhalten.</translation>
    </message>
    <message>
        <source>A values file; - is standard input. Later files win.</source>
        <translation>Eine Wertedatei; - ist die Standardeingabe. Spätere Dateien haben Vorrang.</translation>
    </message>
    <message>
        <source>Set values as Helm does.</source>
        <translation>Werte wie Helm setzen.</translation>
    </message>
    <message>
        <source>Set values that stay text.</source>
        <translation>Werte setzen, die Text bleiben.</translation>
    </message>
    <message>
        <source>Set values written as JSON.</source>
        <translation>Werte als JSON setzen.</translation>
    </message>
    <message>
        <source>Set one text value, with no escapes.</source>
        <translation>Einen Textwert ohne Escapes setzen.</translation>
    </message>
    <message>
        <source>A project file. Its values files come before those of -f.</source>
        <translation>Eine Projektdatei. Ihre Wertedateien kommen vor denen von -f.</translation>
    </message>
    <message>
        <source>The chart&apos;s version. 1.8.0 unless the values are flat.</source>
        <translation>Die Chart-Version. 1.8.0, sofern die Werte nicht flach sind.</translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation>Warnung: %1</translation>
    </message>
    <message>
        <source>No node pools are known.</source>
        <translation>Es sind keine Knotenpools bekannt.</translation>
    </message>
    <message>
        <source>Give --nodes FILE, or a project that has pools.</source>
        <translation>Geben Sie --nodes FILE oder ein Projekt mit Pools an.</translation>
    </message>
    <message>
        <source>note: %1</source>
        <translation>Hinweis: %1</translation>
    </message>
    <message>
        <source>%1 per node.</source>
        <translation>%1 pro Knoten.</translation>
    </message>
    <message>
        <source>no. %1</source>
        <translation>nein. %1</translation>
    </message>
    <message>
        <source>Uncertain: %1</source>
        <translation>Unsicher: %1</translation>
    </message>
    <message>
        <source>--pod needs --nodes FILE.</source>
        <translation>--pod braucht --nodes FILE.</translation>
    </message>
    <message>
        <source>fits.</source>
        <translation>passt.</translation>
    </message>
    <message>
        <source>Pending %1: %2</source>
        <translation>Pending %1: %2</translation>
    </message>
    <message>
        <source>Lost: %1</source>
        <translation>Verloren: %1</translation>
    </message>
    <message>
        <source>--workload FILE is needed.</source>
        <translation>--workload FILE ist erforderlich.</translation>
    </message>
    <message>
        <source>%1 is empty.</source>
        <translation>%1 ist leer.</translation>
    </message>
    <message>
        <source>Give Kubernetes manifests or an Anyscale compute config.</source>
        <translation>Geben Sie Kubernetes-Manifeste oder eine Compute-Config von Anyscale an.</translation>
    </message>
    <message>
        <source>--export needs --pool with a pool&apos;s name.</source>
        <translation>--export braucht --pool mit dem Namen eines Pools.</translation>
    </message>
    <message>
        <source>Try this Pod manifest on each node instead.</source>
        <translation>Stattdessen dieses Pod-Manifest auf jedem Knoten ausprobieren.</translation>
    </message>
    <message>
        <source>Manifests, or an Anyscale compute config.</source>
        <translation>Manifeste oder eine Compute-Config von Anyscale.</translation>
    </message>
    <message>
        <source>Place a compute config&apos;s max_nodes instead of its min_nodes.</source>
        <translation>max_nodes statt min_nodes einer Compute-Config platzieren.</translation>
    </message>
    <message>
        <source>Let this node fail.</source>
        <translation>Diesen Knoten ausfallen lassen.</translation>
    </message>
    <message>
        <source>Let every node in this zone fail.</source>
        <translation>Alle Knoten dieser Zone ausfallen lassen.</translation>
    </message>
    <message>
        <source>Set a pool&apos;s node count.</source>
        <translation>Die Knotenzahl eines Pools setzen.</translation>
    </message>
    <message>
        <source>Delete this pool.</source>
        <translation>Diesen Pool löschen.</translation>
    </message>
    <message>
        <source>One of: %1.</source>
        <translation>Eines von: %1.</translation>
    </message>
    <message>
        <source>Say which instance types fit which node pools.</source>
        <translation>Zeigen, welche Instanztypen in welche Knotenpools passen.</translation>
    </message>
    <message>
        <source>Place a workload, then fail, scale or delete nodes.</source>
        <translation>Einen Workload platzieren, dann Knoten ausfallen lassen, skalieren oder löschen.</translation>
    </message>
    <message>
        <source>Skipped operations: %1. --skipped says why.</source>
        <translation>Übersprungene Operationen: %1. --skipped nennt den Grund.</translation>
    </message>
    <message>
        <source>The object before patching is a model: the operator is closed source.</source>
        <translation>Das Objekt vor dem Patchen ist ein Modell: Der Operator ist nicht quelloffen.</translation>
    </message>
    <message>
        <source>--instance-type is needed.</source>
        <translation>--instance-type ist erforderlich.</translation>
    </message>
    <message>
        <source>podwright-cli render lists the types.</source>
        <translation>podwright-cli render listet die Typen auf.</translation>
    </message>
    <message>
        <source>--canary-weight needs a whole number from 0 to 100.</source>
        <translation>--canary-weight braucht eine ganze Zahl von 0 bis 100.</translation>
    </message>
    <message>
        <source>Also list the skipped operations, with the reason.</source>
        <translation>Auch die übersprungenen Operationen samt Grund auflisten.</translation>
    </message>
    <message>
        <source>The instance type&apos;s name.</source>
        <translation>Der Name des Instanztyps.</translation>
    </message>
    <message>
        <source>on-demand (the default) or spot.</source>
        <translation>on-demand (Standard) oder spot.</translation>
    </message>
    <message>
        <source>head (the default) or worker.</source>
        <translation>head (Standard) oder worker.</translation>
    </message>
    <message>
        <source>The zone that the workload is pinned to.</source>
        <translation>Die Zone, an die der Workload gebunden ist.</translation>
    </message>
    <message>
        <source>A workload&apos;s advanced configuration: JSON, comments allowed, or YAML.</source>
        <translation>Die erweiterte Konfiguration eines Workloads: JSON (Kommentare erlaubt) oder YAML.</translation>
    </message>
    <message>
        <source>The canary&apos;s share in percent; 20 by default.</source>
        <translation>Der Canary-Anteil in Prozent; Standard: 20.</translation>
    </message>
    <message>
        <source>Apply this JSON Patch instead of the values&apos; patches.</source>
        <translation>Diesen JSON-Patch statt der Patches aus den Werten anwenden.</translation>
    </message>
    <message>
        <source>Show a patched Ray pod.</source>
        <translation>Einen gepatchten Ray-Pod anzeigen.</translation>
    </message>
    <message>
        <source>Show a patched Ingress.</source>
        <translation>Einen gepatchten Ingress anzeigen.</translation>
    </message>
    <message>
        <source>Show the patched Service.</source>
        <translation>Den gepatchten Service anzeigen.</translation>
    </message>
    <message>
        <source>Show the patched HTTPRoute.</source>
        <translation>Die gepatchte HTTPRoute anzeigen.</translation>
    </message>
    <message>
        <source>Patch any manifest.</source>
        <translation>Ein beliebiges Manifest patchen.</translation>
    </message>
    <message>
        <source>Print the chart&apos;s instance types and patches.</source>
        <translation>Instanztypen und Patches des Charts ausgeben.</translation>
    </message>
    <message>
        <source>Print a JSON Schema of the values, for editors.</source>
        <translation>Ein JSON-Schema der Werte für Editoren ausgeben.</translation>
    </message>
    <message>
        <source>The chart&apos;s version; 1.8.0 by default.</source>
        <translation>Die Chart-Version; Standard: 1.8.0.</translation>
    </message>
    <message>
        <source>The output could not be written.</source>
        <translation>Die Ausgabe konnte nicht geschrieben werden.</translation>
    </message>
    <message>
        <source>Edit, check and preview values for the Anyscale operator&apos;s Helm chart.</source>
        <translation>Werte für das Helm-Chart des Anyscale-Operators bearbeiten, prüfen und in der Vorschau ansehen.</translation>
    </message>
    <message>
        <source>Values files in the order of their layers, or a project file.</source>
        <translation>Wertedateien in der Reihenfolge ihrer Ebenen oder eine Projektdatei.</translation>
    </message>
    <message>
        <source>Close every bracket and quote.</source>
        <translation>Schließen Sie alle Klammern und Anführungszeichen.</translation>
    </message>
    <message>
        <source>A comma is probably missing before this point.</source>
        <translation>Vor dieser Stelle fehlt vermutlich ein Komma.</translation>
    </message>
    <message>
        <source>Remove the last comma before this bracket.</source>
        <translation>Entfernen Sie das letzte Komma vor dieser Klammer.</translation>
    </message>
    <message>
        <source>Put keys and text in straight double quotes.</source>
        <translation>Setzen Sie Schlüssel und Text in gerade doppelte Anführungszeichen.</translation>
    </message>
    <message>
        <source>a number is out of range</source>
        <translation>eine Zahl liegt außerhalb des Wertebereichs</translation>
    </message>
    <message>
        <source>This is not valid JSON: %1.</source>
        <translation>Das ist kein gültiges JSON: %1.</translation>
    </message>
    <message>
        <source>The file is larger than the limit of %1 MiB.</source>
        <translation>Die Datei überschreitet die Grenze von %1 MiB.</translation>
    </message>
    <message>
        <source>Check that it is the right file, or split it.</source>
        <translation>Prüfen Sie, ob es die richtige Datei ist, oder teilen Sie sie auf.</translation>
    </message>
    <message>
        <source>The nesting is deeper than the limit of %1 levels.</source>
        <translation>Die Verschachtelung überschreitet die Grenze von %1 Ebenen.</translation>
    </message>
    <message>
        <source>Look for brackets that are never closed.</source>
        <translation>Suchen Sie nach Klammern, die nie geschlossen werden.</translation>
    </message>
    <message>
        <source>Aliases expand to more than the limit of %1 values.</source>
        <translation>Die aufgelösten Aliasse überschreiten die Grenze von %1 Werten.</translation>
    </message>
    <message>
        <source>Look for aliases to anchors that hold aliases themselves.</source>
        <translation>Suchen Sie nach Aliassen auf Anker, die selbst Aliasse enthalten.</translation>
    </message>
    <message>
        <source>The file holds more than the limit of %1 keys and values.</source>
        <translation>Die Datei überschreitet die Grenze von %1 Schlüsseln und Werten.</translation>
    </message>
    <message>
        <source>chart default</source>
        <translation>Chart-Standard</translation>
    </message>
    <message>
        <source>Write a number with an optional suffix, such as 4, 500m or 16Gi.</source>
        <translation>Schreiben Sie eine Zahl mit optionalem Suffix, etwa 4, 500m oder 16Gi.</translation>
    </message>
    <message>
        <source>Use %1 or %2.</source>
        <translation>Verwenden Sie %1 oder %2.</translation>
    </message>
    <message>
        <source>Use %1.</source>
        <translation>Verwenden Sie %1.</translation>
    </message>
    <message>
        <source>%1 is not a quantity.</source>
        <translation>%1 ist keine Mengenangabe.</translation>
    </message>
    <message>
        <source>The quote on line %1 is never closed.</source>
        <translation>Das Anführungszeichen in Zeile %1 wird nie geschlossen.</translation>
    </message>
    <message>
        <source>Paste the whole command.</source>
        <translation>Fügen Sie den ganzen Befehl ein.</translation>
    </message>
    <message>
        <source>a boolean</source>
        <translation>ein Boolean</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>eine Zahl</translation>
    </message>
    <message>
        <source>text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>eine Liste</translation>
    </message>
    <message>
        <source>a map</source>
        <translation>eine Map</translation>
    </message>
    <message>
        <source>null</source>
        <translation>null</translation>
    </message>
    <message>
        <source>These are flat values, so they are read as chart 0.9.2 reads them. 1.x charts ignore flat keys. Name the chart version, or migrate the file.</source>
        <translation>Diese Werte sind flach und werden daher wie von Chart 0.9.2 gelesen. 1.x-Charts ignorieren flache Schlüssel. Geben Sie die Chart-Version an oder migrieren Sie die Datei.</translation>
    </message>
    <message>
        <source>There is no instance type “%1”.</source>
        <translation>Es gibt keinen Instanztyp „%1“.</translation>
    </message>
    <message>
        <source>These values have none.</source>
        <translation>Diese Werte enthalten keinen.</translation>
    </message>
    <message>
        <source>Use one of: %1.</source>
        <translation>Möglich sind: %1.</translation>
    </message>
    <message>
        <source>Spot nodes</source>
        <translation>Spot-Knoten</translation>
    </message>
    <message>
        <source>On-demand nodes</source>
        <translation>On-Demand-Knoten</translation>
    </message>
    <message>
        <source>AWS credentials</source>
        <translation>AWS-Zugangsdaten</translation>
    </message>
    <message>
        <source>Every market</source>
        <translation>Jeder Markt</translation>
    </message>
    <message>
        <source>Spot tolerations</source>
        <translation>Spot-Tolerations</translation>
    </message>
    <message>
        <source>Accelerator tolerations</source>
        <translation>Beschleuniger-Tolerations</translation>
    </message>
    <message>
        <source>Image pull secrets</source>
        <translation>Image-Pull-Secrets</translation>
    </message>
    <message>
        <source>Path-style S3</source>
        <translation>Path-Style-S3</translation>
    </message>
    <message>
        <source>Google credentials</source>
        <translation>Google-Zugangsdaten</translation>
    </message>
    <message>
        <source>Process tracing</source>
        <translation>Prozess-Tracing</translation>
    </message>
    <message>
        <source>Service account</source>
        <translation>Service-Account</translation>
    </message>
    <message>
        <source>Azure workload identity</source>
        <translation>Azure-Workload-Identität</translation>
    </message>
    <message>
        <source>Zone selector</source>
        <translation>Zonenselektor</translation>
    </message>
    <message>
        <source>Keep CPU pods off GPU nodes</source>
        <translation>CPU-Pods von GPU-Knoten fernhalten</translation>
    </message>
    <message>
        <source>Nodes with %1</source>
        <translation>Knoten mit %1</translation>
    </message>
    <message>
        <source>Instance type %1</source>
        <translation>Instanztyp %1</translation>
    </message>
    <message>
        <source>Ingress address</source>
        <translation>Ingress-Adresse</translation>
    </message>
    <message>
        <source>Ingress class</source>
        <translation>Ingress-Klasse</translation>
    </message>
    <message>
        <source>%1 is empty or null, which deletes a section that the chart reads.</source>
        <translation>%1 ist leer oder null und löscht so einen Abschnitt, den das Chart liest.</translation>
    </message>
    <message>
        <source>Remove the key, or write {} after it.</source>
        <translation>Entfernen Sie den Schlüssel oder schreiben Sie {} dahinter.</translation>
    </message>
    <message>
        <source>%1 is not set. %2</source>
        <translation>%1 ist nicht gesetzt. %2</translation>
    </message>
    <message>
        <source>Set it here, or supply it from another values file or with --set %1=….</source>
        <translation>Setzen Sie den Wert hier, in einer anderen Wertedatei oder mit --set %1=….</translation>
    </message>
    <message>
        <source>%1 is null, which the chart refuses.</source>
        <translation>%1 ist null, was das Chart ablehnt.</translation>
    </message>
    <message>
        <source>Give it a value, or remove the key.</source>
        <translation>Geben Sie einen Wert an oder entfernen Sie den Schlüssel.</translation>
    </message>
    <message>
        <source>Write it as text, in quotes.</source>
        <translation>Schreiben Sie den Wert als Text in Anführungszeichen.</translation>
    </message>
    <message>
        <source>Start each item with a dash and a space.</source>
        <translation>Beginnen Sie jeden Eintrag mit Bindestrich und Leerzeichen.</translation>
    </message>
    <message>
        <source>Write key: value lines below it.</source>
        <translation>Schreiben Sie darunter Zeilen der Form Schlüssel: Wert.</translation>
    </message>
    <message>
        <source>%1 is %2, but the chart needs %3.</source>
        <translation>%1 ist %2, aber das Chart braucht %3.</translation>
    </message>
    <message>
        <source>%1 ends in a slash, which the chart refuses.</source>
        <translation>%1 endet auf einen Schrägstrich, was das Chart ablehnt.</translation>
    </message>
    <message>
        <source>Remove the slash.</source>
        <translation>Entfernen Sie den Schrägstrich.</translation>
    </message>
    <message>
        <source>The chart needs it to create the credentials Secret.</source>
        <translation>Das Chart braucht den Wert, um das Secret mit den Zugangsdaten zu erstellen.</translation>
    </message>
    <message>
        <source>The chart does not install without the cloud resource&apos;s ID.</source>
        <translation>Ohne die ID der Cloud-Ressource lässt sich das Chart nicht installieren.</translation>
    </message>
    <message>
        <source>On AWS the chart needs it unless a CLI token is set.</source>
        <translation>Auf AWS braucht das Chart den Wert, sofern kein CLI-Token gesetzt ist.</translation>
    </message>
    <message>
        <source>The chart needs it to mount Google credentials.</source>
        <translation>Das Chart braucht den Wert, um Google-Zugangsdaten einzubinden.</translation>
    </message>
    <message>
        <source>Every pull secret needs a name.</source>
        <translation>Jedes Pull-Secret braucht einen Namen.</translation>
    </message>
    <message>
        <source>The chart needs it to create the pull secret.</source>
        <translation>Das Chart braucht den Wert, um das Pull-Secret zu erstellen.</translation>
    </message>
    <message>
        <source>The chart needs both of its images.</source>
        <translation>Das Chart braucht beide Images.</translation>
    </message>
    <message>
        <source>This chart needs it on every provider unless a CLI token is set.</source>
        <translation>Dieses Chart braucht den Wert bei jedem Anbieter, sofern kein CLI-Token gesetzt ist.</translation>
    </message>
    <message>
        <source>The chart needs it to mount AWS credentials.</source>
        <translation>Das Chart braucht den Wert, um AWS-Zugangsdaten einzubinden.</translation>
    </message>
    <message>
        <source>Ray does not know the accelerator “%1” of %2, so tasks cannot ask for it by name.</source>
        <translation>Ray kennt den Beschleuniger „%1“ von %2 nicht, daher können Tasks ihn nicht namentlich anfordern.</translation>
    </message>
    <message>
        <source>The chart has no node label for %1 on %2, so pods of %3 can land on any GPU. Add its label value under %4, or give the type a node selector.</source>
        <translation>Das Chart hat auf %2 kein Knoten-Label für %1, daher können Pods von %3 auf jeder GPU landen. Ergänzen Sie den Label-Wert unter %4 oder geben Sie dem Typ einen Knotenselektor.</translation>
    </message>
    <message>
        <source>%1 asks for TPUs, which only GKE has. Remove it on %2.</source>
        <translation>%1 fordert TPUs an, die es nur auf GKE gibt. Entfernen Sie den Typ auf %2.</translation>
    </message>
    <message>
        <source>GKE needs TPU pods to select both %1 and %2. Add them to the node selector of %3.</source>
        <translation>Auf GKE müssen TPU-Pods sowohl %1 als auch %2 auswählen. Ergänzen Sie beide im Knotenselektor von %3.</translation>
    </message>
    <message>
        <source>“%1” is not a TPU topology. Write one such as 2x2 or 2x2x4.</source>
        <translation>„%1“ ist keine TPU-Topologie. Schreiben Sie etwa 2x2 oder 2x2x4.</translation>
    </message>
    <message>
        <source>%1 has %2 but names no accelerator, so its pods get neither the accelerator&apos;s node selector nor its toleration. Add accelerators to its resources.</source>
        <translation>%1 hat %2, nennt aber keinen Beschleuniger. Die Pods erhalten daher weder dessen Knotenselektor noch dessen Toleration. Ergänzen Sie accelerators unter resources.</translation>
    </message>
    <message>
        <source>%1 names the accelerator %2 but has no %3 count, so its pods get no such device. Add it to the resources.</source>
        <translation>%1 nennt den Beschleuniger %2, aber keine %3-Anzahl, daher erhalten die Pods kein solches Gerät. Ergänzen Sie sie unter resources.</translation>
    </message>
    <message>
        <source>With %1 off, GPU pods get no accelerator selector at all, not even from nodeSelectors.additional. Turn it on, or give each GPU type a node selector.</source>
        <translation>Ist %1 aus, erhalten GPU-Pods gar keinen Beschleuniger-Selektor, auch nicht aus nodeSelectors.additional. Schalten Sie es ein oder geben Sie jedem GPU-Typ einen Knotenselektor.</translation>
    </message>
    <message>
        <source>No node can have the label value “%1”. %2</source>
        <translation>Kein Knoten kann den Label-Wert „%1“ haben. %2</translation>
    </message>
    <message>
        <source>%1 stays %2</source>
        <translation>%1 bleibt %2</translation>
    </message>
    <message>
        <source>The additional %1 loses to the default of the same name: %2. Change it under %3, or give it another name.</source>
        <translation>Der gleichnamige Standard hat Vorrang vor dem zusätzlichen Eintrag %1: %2. Ändern Sie ihn unter %3 oder wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>%1 is {}, which removes nothing: maps are merged with the chart&apos;s. Set each unwanted entry to null, or turn enableDefaults off.</source>
        <translation>%1 ist {}, was nichts entfernt: Maps werden mit denen des Charts zusammengeführt. Setzen Sie jeden unerwünschten Eintrag auf null oder schalten Sie enableDefaults aus.</translation>
    </message>
    <message numerus="yes">
        <source>%1 replaces the chart&apos;s list, and so drops %n default item(s). To add to the list, use %2.</source>
        <translation>
            <numerusform>%1 ersetzt die Liste des Charts und verwirft so %n Standardeintrag. Zum Ergänzen der Liste verwenden Sie %2.</numerusform>
            <numerusform>%1 ersetzt die Liste des Charts und verwirft so %n Standardeinträge. Zum Ergänzen der Liste verwenden Sie %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 replaces the spot and on-demand patches for %2: pods then run only on nodes labelled karpenter.sh/capacity-type. Turn it off unless Karpenter makes the nodes.</source>
        <translation>%1 ersetzt die Spot- und On-Demand-Patches für %2: Pods laufen dann nur auf Knoten mit dem Label karpenter.sh/capacity-type. Schalten Sie es aus, sofern nicht Karpenter die Knoten erstellt.</translation>
    </message>
    <message>
        <source>%1 has no effect with these settings of marketType.enableDefaults and enableKarpenterSupport. Use marketType.additional, which always applies.</source>
        <translation>%1 ist bei diesen Einstellungen von marketType.enableDefaults und enableKarpenterSupport wirkungslos. Verwenden Sie marketType.additional, das immer gilt.</translation>
    </message>
    <message>
        <source>With the provider generic, the chart applies %1 twice. Use marketType.additional.</source>
        <translation>Beim Anbieter generic wendet das Chart %1 zweimal an. Verwenden Sie marketType.additional.</translation>
    </message>
    <message>
        <source>%1 reaches the operator but not the Ray pods, which get it only from a 1.x chart on the provider aws. Set %2 for them with a patch.</source>
        <translation>%1 erreicht den Operator, aber nicht die Ray-Pods; diese erhalten es nur mit einem 1.x-Chart und dem Anbieter aws. Setzen Sie für sie %2 per Patch.</translation>
    </message>
    <message>
        <source>Chart %1 ignores a toleration&apos;s operator and tolerationSeconds; pods of %2 get %3. Add it with a patch instead.</source>
        <translation>Chart %1 ignoriert operator und tolerationSeconds einer Toleration; Pods von %2 erhalten %3. Fügen Sie sie stattdessen per Patch hinzu.</translation>
    </message>
    <message>
        <source>%1 replaces the default type, but its pods still get the default&apos;s node selector and tolerations. Define the type in one place.</source>
        <translation>%1 ersetzt den Standardtyp, aber die Pods erhalten weiter dessen Knotenselektor und Tolerations. Definieren Sie den Typ an einer Stelle.</translation>
    </message>
    <message>
        <source>Chart %1 ignores %2 on this provider. Use a 1.x chart.</source>
        <translation>Chart %1 ignoriert %2 bei diesem Anbieter. Verwenden Sie ein 1.x-Chart.</translation>
    </message>
    <message>
        <source>With %1 on, a node that runs a head pod cannot be drained. Turn it off before a cluster upgrade.</source>
        <translation>Ist %1 eingeschaltet, lässt sich ein Knoten mit Head-Pod nicht leeren. Schalten Sie es vor einem Cluster-Upgrade aus.</translation>
    </message>
    <message>
        <source>%1 has no effect while enableDefaults is off. Move these types to additional.</source>
        <translation>%1 ist wirkungslos, solange enableDefaults aus ist. Verschieben Sie diese Typen nach additional.</translation>
    </message>
    <message>
        <source>Correct the secret</source>
        <translation>Secret korrigieren</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Helm reads the unquoted %1 as %2.</source>
        <translation>Ohne Anführungszeichen liest Helm %1 als %2.</translation>
    </message>
    <message>
        <source>%1 is here twice. Helm keeps only this one, and all that line %2 says is lost. Merge the two.</source>
        <translation>%1 steht hier zweimal. Helm behält nur diesen Eintrag, und alles aus Zeile %2 geht verloren. Führen Sie beide zusammen.</translation>
    </message>
    <message>
        <source>Merge the two</source>
        <translation>Beide zusammenführen</translation>
    </message>
    <message numerus="yes">
        <source>Helm replaces lists instead of joining them, so %1 here drops %n item(s) from %2. Repeat them here if they are still wanted.</source>
        <translation>
            <numerusform>Helm ersetzt Listen, statt sie zu verbinden, daher verwirft %1 hier %n Eintrag aus %2. Wiederholen Sie ihn hier, falls er noch gebraucht wird.</numerusform>
            <numerusform>Helm ersetzt Listen, statt sie zu verbinden, daher verwirft %1 hier %n Einträge aus %2. Wiederholen Sie sie hier, falls sie noch gebraucht werden.</numerusform>
        </translation>
    </message>
    <message>
        <source>Helm reads the unquoted key %1 as %2. Put it in quotes.</source>
        <translation>Helm liest den Schlüssel %1 als %2. Setzen Sie ihn in Anführungszeichen.</translation>
    </message>
    <message>
        <source>Quote the key</source>
        <translation>Schlüssel in Anführungszeichen setzen</translation>
    </message>
    <message>
        <source>The file is UTF-16, which Helm 4 cannot read. Save it as UTF-8.</source>
        <translation>Die Datei ist in UTF-16, was Helm 4 nicht lesen kann. Speichern Sie sie als UTF-8.</translation>
    </message>
    <message>
        <source>Convert to UTF-8</source>
        <translation>In UTF-8 umwandeln</translation>
    </message>
    <message>
        <source>Helm 4 lays this document over the first, but Helm 3 ignores it. Join the documents, or put them in separate files.</source>
        <translation>Helm 4 legt dieses Dokument über das erste, Helm 3 ignoriert es. Führen Sie die Dokumente zusammen oder verteilen Sie sie auf eigene Dateien.</translation>
    </message>
    <message>
        <source>There is no worker pool. %1</source>
        <translation>Es gibt keinen Worker-Pool. %1</translation>
    </message>
    <message>
        <source>%1 fits no node pool, so its pods stay Pending. The nearest is %2. %3</source>
        <translation>%1 passt in keinen Knotenpool, daher bleiben die Pods Pending. Am nächsten kommt %2. %3</translation>
    </message>
    <message>
        <source>Or delete this default type.</source>
        <translation>Oder löschen Sie diesen Standardtyp.</translation>
    </message>
    <message>
        <source>%1 is not set, so the chart writes no identity, spot or GPU patches for any provider. Set it here, or supply it from another values file or with --set %1=….</source>
        <translation>%1 ist nicht gesetzt, daher schreibt das Chart für keinen Anbieter Identitäts-, Spot- oder GPU-Patches. Setzen Sie den Wert hier, in einer anderen Wertedatei oder mit --set %1=….</translation>
    </message>
    <message>
        <source>%1 is “%2”, which the chart does not know, so it drops the provider&apos;s identity, spot and GPU patches. Write %3.</source>
        <translation>%1 ist „%2“, was das Chart nicht kennt. Es lässt daher die Identitäts-, Spot- und GPU-Patches des Anbieters weg. Schreiben Sie %3.</translation>
    </message>
    <message>
        <source> or </source>
        <translation> oder </translation>
    </message>
    <message>
        <source>%1 is “%2”, but a cloud resource&apos;s ID starts with cldrsrc_. It is neither the cloud&apos;s ID nor an ARM ID.</source>
        <translation>%1 ist „%2“, aber die ID einer Cloud-Ressource beginnt mit cldrsrc_. Sie ist weder die ID der Cloud noch eine ARM-ID.</translation>
    </message>
    <message>
        <source>On AWS it is a role&apos;s ARN: arn:aws:iam::ACCOUNT:role/NAME, with 12 digits for the account.</source>
        <translation>Auf AWS ist es der ARN einer Rolle: arn:aws:iam::KONTO:role/NAME, mit 12 Ziffern für das Konto.</translation>
    </message>
    <message>
        <source>On Google Cloud it is a service account&apos;s email: NAME@PROJECT.iam.gserviceaccount.com.</source>
        <translation>Auf Google Cloud ist es die E-Mail-Adresse eines Service-Accounts: NAME@PROJEKT.iam.gserviceaccount.com.</translation>
    </message>
    <message>
        <source>On Azure it is the managed identity&apos;s client ID, a GUID.</source>
        <translation>Auf Azure ist es die Client-ID der verwalteten Identität, eine GUID.</translation>
    </message>
    <message>
        <source>%1 cannot be “%2”. %3</source>
        <translation>%1 darf nicht „%2“ sein. %3</translation>
    </message>
    <message>
        <source>With the provider generic, the operator signs in with %1, which is not set. Set it, or pass it with --set when you deploy.</source>
        <translation>Beim Anbieter generic meldet sich der Operator mit %1 an, das nicht gesetzt ist. Setzen Sie es oder übergeben Sie es beim Bereitstellen mit --set.</translation>
    </message>
    <message>
        <source>Neither %1 nor %2 is set, so the operator may have no way to sign in. %3</source>
        <translation>Weder %1 noch %2 ist gesetzt, daher kann sich der Operator womöglich nicht anmelden. %3</translation>
    </message>
    <message>
        <source>%1 holds more than the token: white space, quotes or a prefix. Keep only the token itself.</source>
        <translation>%1 enthält mehr als das Token: Leerraum, Anführungszeichen oder ein Präfix. Behalten Sie nur das Token selbst.</translation>
    </message>
    <message>
        <source>%1 is “%2”, which is not an AWS region such as us-west-2.</source>
        <translation>%1 ist „%2“ und damit keine AWS-Region wie us-west-2.</translation>
    </message>
    <message>
        <source>%1 is “%2”, but it must be https:// and a host, with no path.</source>
        <translation>%1 ist „%2“, muss aber aus https:// und einem Host ohne Pfad bestehen.</translation>
    </message>
    <message>
        <source>%1 is “%2”, which is not Anyscale&apos;s.</source>
        <translation>%1 ist „%2“, was nicht zu Anyscale gehört.</translation>
    </message>
    <message>
        <source>On AKS with Azure&apos;s control plane the operator needs %1 to sign in. Set it to %2.</source>
        <translation>Auf AKS mit der Control Plane von Azure braucht der Operator %1 zur Anmeldung. Setzen Sie es auf %2.</translation>
    </message>
    <message>
        <source>%1 is a scope and ends in /.default, as %2 does.</source>
        <translation>%1 ist ein Scope und endet auf /.default, so wie %2.</translation>
    </message>
    <message>
        <source>The audience is that of Azure&apos;s control plane, but %1 is not set, so the operator calls another one. Set it to %2.</source>
        <translation>Die Audience ist die der Control Plane von Azure, aber %1 ist nicht gesetzt, daher ruft der Operator eine andere auf. Setzen Sie es auf %2.</translation>
    </message>
    <message>
        <source>%1 has no effect while %2 is off. Turn that on too.</source>
        <translation>%1 ist wirkungslos, solange %2 aus ist. Schalten Sie auch das ein.</translation>
    </message>
    <message>
        <source>Start the path with a slash.</source>
        <translation>Beginnen Sie den Pfad mit einem Schrägstrich.</translation>
    </message>
    <message>
        <source>%1 is not base64. Encode the key file.</source>
        <translation>%1 ist kein Base64. Kodieren Sie die Schlüsseldatei.</translation>
    </message>
    <message>
        <source>%1 is “%2”, but it must start with https:// or http://.</source>
        <translation>%1 ist „%2“, muss aber mit https:// oder http:// beginnen.</translation>
    </message>
    <message>
        <source>%1 has no resources.%2. Every instance type needs CPU and memory.</source>
        <translation>In %1 fehlt resources.%2. Jeder Instanztyp braucht CPU und Speicher.</translation>
    </message>
    <message>
        <source>“%1” cannot be an instance type&apos;s name. %2</source>
        <translation>„%1“ ist kein gültiger Name für einen Instanztyp. %2</translation>
    </message>
    <message>
        <source>In %1, %2 belongs inside resources. Where it stands, the operator ignores it.</source>
        <translation>In %1 gehört %2 unter resources. An dieser Stelle ignoriert es der Operator.</translation>
    </message>
    <message>
        <source>An instance type has no field “%1”, so the operator ignores it in %2.</source>
        <translation>Ein Instanztyp hat kein Feld „%1“, daher ignoriert es der Operator in %2.</translation>
    </message>
    <message>
        <source>Other pod settings need a patch.</source>
        <translation>Andere Pod-Einstellungen brauchen einen Patch.</translation>
    </message>
    <message>
        <source>In %1, accelerators is %2, but it must be a list such as [T4].</source>
        <translation>In %1 ist accelerators %2, muss aber eine Liste wie [T4] sein.</translation>
    </message>
    <message>
        <source>In %1, write %2 for %3, or Ray does not know of the device.</source>
        <translation>Schreiben Sie in %1 %2 statt %3, sonst kennt Ray das Gerät nicht.</translation>
    </message>
    <message>
        <source>In %1, the operator does not know the resource “%2”. Write %3.</source>
        <translation>Der Operator kennt die Ressource „%2“ in %1 nicht. Schreiben Sie %3.</translation>
    </message>
    <message>
        <source>In %1, %2 belongs beside resources, not inside it.</source>
        <translation>In %1 gehört %2 neben resources, nicht hinein.</translation>
    </message>
    <message>
        <source>In %1, resources has no section “%2”. Write CPU and memory directly below it.</source>
        <translation>In %1 hat resources keinen Abschnitt „%2“. Schreiben Sie CPU und memory direkt darunter.</translation>
    </message>
    <message>
        <source>%1 of %2: %3</source>
        <translation>%1 von %2: %3</translation>
    </message>
    <message>
        <source>%1 is too little. Give an amount above zero.</source>
        <translation>%1 ist zu wenig. Geben Sie eine Menge über null an.</translation>
    </message>
    <message>
        <source>%1 of %2 is %3, but it must be a whole number.</source>
        <translation>%1 von %2 ist %3, muss aber eine ganze Zahl sein.</translation>
    </message>
    <message>
        <source>%1 is %2 cores. For thousandths of a core, write a lower-case m.</source>
        <translation>%1 sind %2 Kerne. Für Tausendstel eines Kerns schreiben Sie ein kleines m.</translation>
    </message>
    <message>
        <source>“%1” is not allowed as a key. %2</source>
        <translation>„%1“ ist als Schlüssel nicht erlaubt. %2</translation>
    </message>
    <message>
        <source>%1 is about %2, because m means thousandths of a byte. Use %3.</source>
        <translation>%1 sind etwa %2, denn m bedeutet Tausendstel eines Bytes. Verwenden Sie %3.</translation>
    </message>
    <message>
        <source>%1 is only %2. Add a unit such as Gi.</source>
        <translation>%1 sind nur %2. Ergänzen Sie eine Einheit wie Gi.</translation>
    </message>
    <message>
        <source>memory of %1 is %2, too little for Ray and its sidecars. Check the unit.</source>
        <translation>memory von %1 ist %2, zu wenig für Ray und seine Sidecars. Prüfen Sie die Einheit.</translation>
    </message>
    <message>
        <source>Helm turns the unquoted %1 into “%2”, so pods of %3 select %4=%2. Put it in quotes.</source>
        <translation>Helm macht aus %1 „%2“, daher wählen Pods von %3 %4=%2 aus. Setzen Sie den Wert in Anführungszeichen.</translation>
    </message>
    <message>
        <source>%1 has no value, so pods of %2 select nodes where that label is empty. Give it one, or remove it.</source>
        <translation>%1 hat keinen Wert, daher wählen Pods von %2 Knoten aus, bei denen dieses Label leer ist. Geben Sie einen an oder entfernen Sie es.</translation>
    </message>
    <message>
        <source>%1 is a node label of %2, but the provider is %3, so pods of %4 stay Pending. Use a label that your nodes have.</source>
        <translation>%1 ist ein Knoten-Label von %2, der Anbieter ist aber %3, daher bleiben Pods von %4 Pending. Verwenden Sie ein Label, das Ihre Knoten haben.</translation>
    </message>
    <message>
        <source>Nodes call this architecture %1, not %2, so pods of %3 stay Pending.</source>
        <translation>Knoten nennen diese Architektur %1, nicht %2, daher bleiben Pods von %3 Pending.</translation>
    </message>
    <message>
        <source>The name %1 promises %2, but the type has %3. Users choose by name; %4 would be true.</source>
        <translation>Der Name %1 verspricht %2, der Typ hat aber %3. Benutzer wählen nach dem Namen; richtig wäre %4.</translation>
    </message>
    <message>
        <source>The instance type %1 has nothing below it and is left out. Check the indentation.</source>
        <translation>Unter dem Instanztyp %1 steht nichts, daher wird er ausgelassen. Prüfen Sie die Einrückung.</translation>
    </message>
    <message>
        <source>There are no instance types, so workloads have none to choose. Add one, or keep the defaults.</source>
        <translation>Es gibt keine Instanztypen, also haben Workloads keinen zur Auswahl. Fügen Sie einen hinzu oder behalten Sie die Standardtypen.</translation>
    </message>
    <message>
        <source>%1 came with chart %2, so chart %3 ignores it. Upgrade the chart, or remove the key.</source>
        <translation>%1 kam mit Chart %2 hinzu, daher ignoriert Chart %3 den Schlüssel. Aktualisieren Sie das Chart oder entfernen Sie ihn.</translation>
    </message>
    <message>
        <source>The chart never reads %1, so it has no effect. It can be removed.</source>
        <translation>Das Chart liest %1 nie. Der Schlüssel ist wirkungslos und kann entfernt werden.</translation>
    </message>
    <message>
        <source>Remove the key</source>
        <translation>Schlüssel entfernen</translation>
    </message>
    <message>
        <source>This heading comes from helm get values. Helm ignores it.</source>
        <translation>Diese Überschrift stammt von helm get values. Helm ignoriert sie.</translation>
    </message>
    <message>
        <source>Remove the heading</source>
        <translation>Überschrift entfernen</translation>
    </message>
    <message>
        <source>Keys must match exactly, so Helm ignores %1. Write %2.</source>
        <translation>Schlüssel müssen exakt stimmen, daher ignoriert Helm %1. Schreiben Sie %2.</translation>
    </message>
    <message>
        <source>Dots nest keys only in --set. In a file, %1 is one key, which Helm ignores. Write each part on a level of its own.</source>
        <translation>Punkte verschachteln Schlüssel nur in --set. In einer Datei ist %1 ein einzelner Schlüssel, den Helm ignoriert. Schreiben Sie jeden Teil auf eine eigene Ebene.</translation>
    </message>
    <message>
        <source>%1 is a key of the 1.x charts, so chart %2 ignores it.</source>
        <translation>%1 ist ein Schlüssel der 1.x-Charts, daher ignoriert ihn Chart %2.</translation>
    </message>
    <message>
        <source>%1 is a key of the 0.x charts, so chart %2 ignores it.</source>
        <translation>%1 ist ein Schlüssel der 0.x-Charts, daher ignoriert ihn Chart %2.</translation>
    </message>
    <message>
        <source>Here it is %1.</source>
        <translation>Hier heißt er %1.</translation>
    </message>
    <message>
        <source>Use the flat keys, or choose a 1.x chart.</source>
        <translation>Verwenden Sie die flachen Schlüssel oder wählen Sie ein 1.x-Chart.</translation>
    </message>
    <message>
        <source>Migrate the file to nested keys.</source>
        <translation>Migrieren Sie die Datei zu verschachtelten Schlüsseln.</translation>
    </message>
    <message>
        <source>Helm ignores %1 here. It belongs at %2; check the indentation.</source>
        <translation>Helm ignoriert %1 hier. Der Schlüssel gehört nach %2; prüfen Sie die Einrückung.</translation>
    </message>
    <message>
        <source>Helm ignores %1 here. An instance type belongs under %2; check the indentation.</source>
        <translation>Helm ignoriert %1 hier. Ein Instanztyp gehört unter %2; prüfen Sie die Einrückung.</translation>
    </message>
    <message>
        <source>%1 is not a key of chart %2. Chart %3 may have added it.</source>
        <translation>%1 ist kein Schlüssel von Chart %2. Vielleicht kam er mit Chart %3 hinzu.</translation>
    </message>
    <message>
        <source>The chart has no key %1, so Helm ignores it.</source>
        <translation>Das Chart hat keinen Schlüssel %1, daher ignoriert ihn Helm.</translation>
    </message>
    <message>
        <source>Check its spelling and indentation, or remove it.</source>
        <translation>Prüfen Sie Schreibweise und Einrückung oder entfernen Sie ihn.</translation>
    </message>
    <message>
        <source>%1 is “%2”, but it must be a bare host name or IP address, without scheme, port or path.</source>
        <translation>%1 ist „%2“, muss aber ein reiner Hostname oder eine IP-Adresse sein, ohne Schema, Port oder Pfad.</translation>
    </message>
    <message>
        <source>%1 is “%2”, which is not an IP address. A name goes in %3.</source>
        <translation>%1 ist „%2“ und damit keine IP-Adresse. Ein Name gehört in %3.</translation>
    </message>
    <message>
        <source>Turn the gateway on</source>
        <translation>Gateway einschalten</translation>
    </message>
    <message>
        <source>The gateway is on, but %1 is not set, so routes attach to nothing. Name the Gateway object.</source>
        <translation>Das Gateway ist eingeschaltet, aber %1 ist nicht gesetzt, daher hängen die Routen an nichts. Geben Sie das Gateway-Objekt an.</translation>
    </message>
    <message>
        <source>The gateway is on, but neither %1 nor %2 is set. Give the address of its load balancer.</source>
        <translation>Das Gateway ist eingeschaltet, aber weder %1 noch %2 ist gesetzt. Geben Sie die Adresse seines Load Balancers an.</translation>
    </message>
    <message>
        <source>%1 installs NGINX and its load balancer, but traffic goes through the gateway. Turn one of them off.</source>
        <translation>%1 installiert NGINX samt Load Balancer, aber der Traffic läuft über das Gateway. Schalten Sie eines von beiden aus.</translation>
    </message>
    <message>
        <source>%1 is %2, but the bundled NGINX serves the class %3, so it gets no Ingress. Remove the override, or turn %4 off.</source>
        <translation>%1 ist %2, aber das mitgelieferte NGINX bedient die Klasse %3 und erhält daher keinen Ingress. Entfernen Sie die Überschreibung oder schalten Sie %4 aus.</translation>
    </message>
    <message>
        <source>The operator ignores “%1” here; it reads %2. Check its spelling and indentation.</source>
        <translation>Der Operator ignoriert „%1“ hier; er liest %2. Prüfen Sie Schreibweise und Einrückung.</translation>
    </message>
    <message>
        <source>%1 is not a patch. Each has a kind, such as Pod, and its operations in a list under “patch”.</source>
        <translation>%1 ist kein Patch. Jeder hat ein „kind“, etwa Pod, und seine Operationen in einer Liste unter „patch“.</translation>
    </message>
    <message>
        <source>%1 has no kind, so it applies to nothing. Add one, such as kind: Pod.</source>
        <translation>%1 hat kein „kind“ und gilt daher für nichts. Ergänzen Sie eines, etwa kind: Pod.</translation>
    </message>
    <message>
        <source>The operator makes no objects of the kind “%1”, so the patch never applies. Use one of: %2.</source>
        <translation>Der Operator erstellt keine Objekte der Art „%1“, daher greift der Patch nie. Möglich sind: %2.</translation>
    </message>
    <message>
        <source>“patch” is %1, not a list of operations. Start each operation with a dash.</source>
        <translation>„patch“ ist %1, keine Liste von Operationen. Beginnen Sie jede Operation mit einem Bindestrich.</translation>
    </message>
    <message>
        <source>%1 has no operations, so it does nothing. List them under “patch”.</source>
        <translation>%1 hat keine Operationen und bewirkt daher nichts. Listen Sie sie unter „patch“ auf.</translation>
    </message>
    <message>
        <source>The slash in the key %1 splits the path, which then makes a map instead of the key. Write %2.</source>
        <translation>Der Schrägstrich im Schlüssel %1 teilt den Pfad, sodass statt des Schlüssels eine Map entsteht. Schreiben Sie %2.</translation>
    </message>
    <message>
        <source>In %1, %2 is a list, so “%3” cannot follow it. Use a position from 0, or - to append.</source>
        <translation>In %1 ist %2 eine Liste, daher kann „%3“ nicht darauf folgen. Verwenden Sie eine Position ab 0 oder - zum Anhängen.</translation>
    </message>
    <message>
        <source>%1 has no field “%2”, so Kubernetes drops %3.</source>
        <translation>%1 hat kein Feld „%2“, daher verwirft Kubernetes %3.</translation>
    </message>
    <message>
        <source>The operator patches pods, not Deployments: leave out /spec/template.</source>
        <translation>Der Operator patcht Pods, keine Deployments: Lassen Sie /spec/template weg.</translation>
    </message>
    <message>
        <source>The path %1 is not a JSON pointer. Start it with a slash, and separate its parts with slashes.</source>
        <translation>Der Pfad %1 ist kein JSON-Pointer. Beginnen Sie ihn mit einem Schrägstrich und trennen Sie seine Teile mit Schrägstrichen.</translation>
    </message>
    <message>
        <source>In %1, a slash inside a key must be written ~1. Write %2.</source>
        <translation>In %1 muss ein Schrägstrich innerhalb eines Schlüssels als ~1 stehen. Schreiben Sie %2.</translation>
    </message>
    <message>
        <source>In %1, a tilde must be followed by 1 for a slash or 0 for a tilde.</source>
        <translation>In %1 muss auf eine Tilde 1 (Schrägstrich) oder 0 (Tilde) folgen.</translation>
    </message>
    <message>
        <source>The operator fills in variables only in an operation&apos;s value, not in %1.</source>
        <translation>Der Operator setzt Variablen nur im Wert einer Operation ein, nicht in %1.</translation>
    </message>
    <message>
        <source>Nothing fills in {{%1}} here: only Ingress patches have variables. Write the value itself.</source>
        <translation>{{%1}} wird hier nicht ersetzt: Nur Ingress-Patches haben Variablen. Schreiben Sie den Wert selbst.</translation>
    </message>
    <message>
        <source>{{%1}} is not a variable that the operator fills in. It knows .%2.</source>
        <translation>{{%1}} ist keine Variable, die der Operator einsetzt. Er kennt .%2.</translation>
    </message>
    <message>
        <source>The %1 of %2 has no value, so it writes null. Add the value, and check its indentation.</source>
        <translation>Das %1 auf %2 hat keinen Wert und schreibt daher null. Ergänzen Sie value und prüfen Sie die Einrückung.</translation>
    </message>
    <message>
        <source>Kubernetes needs only one of the nodeSelectorTerms to hold, and %1 has added one already. This term widens where pods run and defeats both. Use a node selector instead.</source>
        <translation>Kubernetes genügt einer der nodeSelectorTerms, und %1 hat schon einen hinzugefügt. Dieser Term erweitert, wo Pods laufen, und hebelt beide aus. Verwenden Sie stattdessen einen Knotenselektor.</translation>
    </message>
    <message>
        <source>An add replaces all of %1, and so drops %2, which comes from %3. Add each entry by a path of its own, such as %4.</source>
        <translation>Ein add ersetzt %1 ganz und verwirft so %2 (Herkunft: %3). Fügen Sie jeden Eintrag mit eigenem Pfad hinzu, etwa %4.</translation>
    </message>
    <message>
        <source>the operator</source>
        <translation>Operator</translation>
    </message>
    <message>
        <source>This patch applies to every pod, so it also overwrites %1=%2, which comes from %3. Give it a selector, or use another label.</source>
        <translation>Dieser Patch gilt für jeden Pod und überschreibt daher auch %1=%2 (Herkunft: %3). Geben Sie ihm einen Selektor oder verwenden Sie ein anderes Label.</translation>
    </message>
    <message>
        <source>This puts a container before Ray&apos;s, so later patches for container 0 change the wrong one. Append it with /spec/containers/-.</source>
        <translation>Das setzt einen Container vor den von Ray, sodass spätere Patches für Container 0 den falschen ändern. Hängen Sie ihn mit /spec/containers/- an.</translation>
    </message>
    <message>
        <source>The chart adds SYS_PTRACE after your patches, so %1 cannot take it away. Set workloads.enableProcessTracing to false.</source>
        <translation>Das Chart fügt SYS_PTRACE nach Ihren Patches hinzu, daher kann %1 es nicht entfernen. Setzen Sie workloads.enableProcessTracing auf false.</translation>
    </message>
    <message>
        <source>This undoes what %1 writes at %2, wherever that applies. Later patches win: reorder them, or narrow this selector.</source>
        <translation>Das hebt auf, was %1 nach %2 schreibt, wo immer jener Patch greift. Spätere Patches haben Vorrang: Ändern Sie die Reihenfolge oder engen Sie diesen Selektor ein.</translation>
    </message>
    <message>
        <source>The patch fails on %1. %2</source>
        <translation>Der Patch schlägt fehl (%1). %2</translation>
    </message>
    <message>
        <source>In %1, at %2: %3</source>
        <translation>%1, bei %2: %3</translation>
    </message>
    <message>
        <source>Kubernetes refuses an Ingress whose kubernetes.io/ingress.class (%1) differs from its ingressClassName (%2). Set both, as networking.ingress.classNameOverride does.</source>
        <translation>Kubernetes lehnt einen Ingress ab, dessen kubernetes.io/ingress.class (%1) von seinem ingressClassName (%2) abweicht. Setzen Sie beide, wie es networking.ingress.classNameOverride tut.</translation>
    </message>
    <message>
        <source>%1 still holds the placeholder %2. Put in the real value.</source>
        <translation>%1 enthält noch den Platzhalter %2. Tragen Sie den echten Wert ein.</translation>
    </message>
    <message>
        <source>%1 holds %2, but Helm expands no variables in values. Put in the value, or pass it with --set.</source>
        <translation>%1 enthält %2, aber Helm löst in Werten keine Variablen auf. Tragen Sie den Wert ein oder übergeben Sie ihn mit --set.</translation>
    </message>
    <message>
        <source>123456789012 is the account of AWS&apos;s examples. Put in your own.</source>
        <translation>123456789012 ist das Konto aus den AWS-Beispielen. Tragen Sie Ihr eigenes ein.</translation>
    </message>
    <message>
        <source>This is a non-breaking space, which YAML reads as part of the text. Replace it with an ordinary space.</source>
        <translation>Das ist ein geschütztes Leerzeichen, das YAML als Teil des Texts liest. Ersetzen Sie es durch ein normales.</translation>
    </message>
    <message>
        <source>An invisible zero-width character stands here, and becomes part of the text. Delete it.</source>
        <translation>Hier steht ein unsichtbares Zeichen ohne Breite, das Teil des Texts wird. Löschen Sie es.</translation>
    </message>
    <message>
        <source>This long dash does not start a list item. Replace it with a hyphen.</source>
        <translation>Dieser Gedankenstrich beginnt keinen Listeneintrag. Ersetzen Sie ihn durch einen Bindestrich.</translation>
    </message>
    <message>
        <source>Curly quotes do not quote in YAML; they become part of the text. Replace them with straight quotes.</source>
        <translation>Typografische Anführungszeichen wirken in YAML nicht, sondern werden Teil des Texts. Ersetzen Sie sie durch gerade.</translation>
    </message>
    <message>
        <source>Replace pasted characters in this file</source>
        <translation>Eingefügte Sonderzeichen in dieser Datei ersetzen</translation>
    </message>
    <message>
        <source>Indent with two spaces for each tab</source>
        <translation>Jeden Tabulator durch zwei Leerzeichen ersetzen</translation>
    </message>
    <message>
        <source>Remove the empty key</source>
        <translation>Leeren Schlüssel entfernen</translation>
    </message>
    <message>
        <source>The keys after it have lost their indentation: indent them below it.</source>
        <translation>Die folgenden Schlüssel haben ihre Einrückung verloren: Rücken Sie sie darunter ein.</translation>
    </message>
    <message>
        <source>global.region does not stand in for it.</source>
        <translation>global.region ist kein Ersatz dafür.</translation>
    </message>
    <message>
        <source>Set global.aws.region to %1</source>
        <translation>global.aws.region auf %1 setzen</translation>
    </message>
    <message>
        <source>Change to %1</source>
        <translation>In %1 ändern</translation>
    </message>
    <message>
        <source>Rename to %1</source>
        <translation>In %1 umbenennen</translation>
    </message>
    <message>
        <source>Move to %1</source>
        <translation>Nach %1 verschieben</translation>
    </message>
    <message>
        <source>%1 is %2, but a selector is one line of text, such as anyscale.com/market-type in (SPOT).</source>
        <translation>%1 ist %2, aber ein Selektor ist eine Textzeile wie anyscale.com/market-type in (SPOT).</translation>
    </message>
    <message>
        <source>YAML reads an unquoted ! as a tag, so this selector is empty and matches everything. Put it in quotes.</source>
        <translation>YAML liest ein bloßes ! als Tag, daher ist dieser Selektor leer und trifft auf alles zu. Setzen Sie ihn in Anführungszeichen.</translation>
    </message>
    <message>
        <source>The selector “%1” cannot be read. %2</source>
        <translation>Der Selektor „%1“ ist nicht lesbar. %2</translation>
    </message>
    <message>
        <source>“%1” excludes every %2. Exclude less, or remove the patch.</source>
        <translation>„%1“ schließt jedes %2-Objekt aus. Schließen Sie weniger aus oder entfernen Sie den Patch.</translation>
    </message>
    <message>
        <source>No %1 meets all of “%2”. A comma means “and”; for “or”, list the values in one term or write two patches.</source>
        <translation>Kein %1-Objekt erfüllt alles in „%2“. Ein Komma bedeutet „und“; für „oder“ listen Sie die Werte in einem Term auf oder schreiben zwei Patches.</translation>
    </message>
    <message>
        <source>Ignore %1 on this line</source>
        <translation>%1 in dieser Zeile ignorieren</translation>
    </message>
    <message>
        <source>With %1 null, Helm installs the bundled NGINX. Set ingress-nginx.enabled to false.</source>
        <translation>Ist %1 null, installiert Helm das mitgelieferte NGINX. Setzen Sie ingress-nginx.enabled auf false.</translation>
    </message>
    <message>
        <source>Set ingress-nginx.enabled to false</source>
        <translation>ingress-nginx.enabled auf false setzen</translation>
    </message>
    <message>
        <source>%1 has nothing after it, which is null and deletes the chart&apos;s default. Remove the key, or write null if that is meant.</source>
        <translation>Hinter %1 steht nichts. Das ist null und löscht den Standardwert des Charts. Entfernen Sie den Schlüssel oder schreiben Sie null, falls das gemeint ist.</translation>
    </message>
    <message>
        <source>%1 works as meant, but is %2. Write %3, without quotes.</source>
        <translation>%1 wirkt wie gewollt, ist aber %2. Schreiben Sie %3 ohne Anführungszeichen.</translation>
    </message>
    <message>
        <source>%1 is the text “%2”, and any text switches it on. Write false, without quotes.</source>
        <translation>%1 ist der Text „%2“, und jeder Text schaltet es ein. Schreiben Sie false ohne Anführungszeichen.</translation>
    </message>
    <message>
        <source>%1 is %2, which switches it on whatever it says. Write true or false.</source>
        <translation>%1 ist %2 und damit unabhängig vom Inhalt eingeschaltet. Schreiben Sie true oder false.</translation>
    </message>
    <message>
        <source>%1 is a section, and Helm refuses true or false there. Set ingress-nginx.enabled.</source>
        <translation>%1 ist ein Abschnitt, und Helm lehnt dort true oder false ab. Setzen Sie ingress-nginx.enabled.</translation>
    </message>
    <message>
        <source>a single value</source>
        <translation>einen einzelnen Wert</translation>
    </message>
    <message>
        <source>Check its indentation, dashes and brackets.</source>
        <translation>Prüfen Sie Einrückung, Bindestriche und Klammern.</translation>
    </message>
    <message>
        <source>%1 is %2, but it needs a whole number from %3 to %4.</source>
        <translation>%1 ist %2, muss aber eine ganze Zahl von %3 bis %4 sein.</translation>
    </message>
    <message>
        <source>%1 is %2, which is not a duration. Write a number with s, m or h, such as 10m.</source>
        <translation>%1 ist %2 und damit keine Zeitspanne. Schreiben Sie eine Zahl mit s, m oder h, etwa 10m.</translation>
    </message>
    <message>
        <source>Helm reads the unquoted %1 as a number. Put it in quotes.</source>
        <translation>Helm liest %1 als Zahl. Setzen Sie den Wert in Anführungszeichen.</translation>
    </message>
    <message>
        <source>Helm turns the unquoted %1 of %2 into %3. Put it in quotes.</source>
        <translation>Helm wandelt %1 von %2 in %3 um. Setzen Sie den Wert in Anführungszeichen.</translation>
    </message>
    <message>
        <source>%1 starts or ends with white space. Remove it.</source>
        <translation>%1 beginnt oder endet mit Leerraum. Entfernen Sie ihn.</translation>
    </message>
    <message>
        <source>%1 cannot be “%2”. Use one of: %3.</source>
        <translation>%1 darf nicht „%2“ sein. Möglich sind: %3.</translation>
    </message>
    <message>
        <source>%1 is negative.</source>
        <translation>%1 ist negativ.</translation>
    </message>
    <message>
        <source>Remove the minus sign.</source>
        <translation>Entfernen Sie das Minuszeichen.</translation>
    </message>
    <message>
        <source>There is a type named %1 already.</source>
        <translation>Es gibt bereits einen Typ namens %1.</translation>
    </message>
    <message>
        <source>%1: anyscaleCLIToken had no effect. It is now global.auth.anyscaleCliToken, which has.</source>
        <translation>%1: anyscaleCLIToken war wirkungslos. Es heißt jetzt global.auth.anyscaleCliToken und wirkt.</translation>
    </message>
    <message>
        <source>%1: %2 has no successor and is left out.</source>
        <translation>%1: %2 hat keinen Nachfolger und entfällt.</translation>
    </message>
    <message>
        <source>%1 has no flat keys, so nothing was changed.</source>
        <translation>%1 hat keine flachen Schlüssel, daher wurde nichts geändert.</translation>
    </message>
    <message>
        <source>the request %1=%2</source>
        <translation>den Request %1=%2</translation>
    </message>
    <message>
        <source>the node selector %1=%2</source>
        <translation>den Knotenselektor %1=%2</translation>
    </message>
    <message>
        <source>the affinity term %1</source>
        <translation>den Affinitätsterm %1</translation>
    </message>
    <message>
        <source>the toleration %1</source>
        <translation>die Toleration %1</translation>
    </message>
    <message>
        <source>The advanced configuration is %1.</source>
        <translation>Die erweiterte Konfiguration ist %1.</translation>
    </message>
    <message>
        <source>Write a partial Pod: a map with “metadata” or “spec”.</source>
        <translation>Schreiben Sie einen Teil eines Pods: eine Map mit „metadata“ oder „spec“.</translation>
    </message>
    <message>
        <source>New containers are shown last. If the operator orders them as kubectl does, patches that count containers will miss.</source>
        <translation>Neue Container stehen hier am Ende. Ordnet der Operator sie wie kubectl, greifen Patches daneben, die Container abzählen.</translation>
    </message>
    <message>
        <source>The containers ask for %1 CPU and %2 in all, more than the instance type&apos;s %3 CPU and %4. Nodes need room for the larger amount.</source>
        <translation>Die Container fordern insgesamt %1 CPU und %2 an, mehr als die %3 CPU und %4 des Instanztyps. Knoten brauchen Platz für die größere Menge.</translation>
    </message>
    <message>
        <source>Each target group needs either targetGroupARN, or serviceName with servicePort.</source>
        <translation>Jede Zielgruppe braucht entweder targetGroupARN oder serviceName mit servicePort.</translation>
    </message>
    <message>
        <source>With several target groups, each needs a weight.</source>
        <translation>Bei mehreren Zielgruppen braucht jede ein Gewicht.</translation>
    </message>
    <message>
        <source>A weight is a whole number from 0 to 999, without quotes.</source>
        <translation>Ein Gewicht ist eine ganze Zahl von 0 bis 999, ohne Anführungszeichen.</translation>
    </message>
    <message>
        <source>The action&apos;s type must be one of: %1.</source>
        <translation>Als Typ der Aktion sind möglich: %1.</translation>
    </message>
    <message>
        <source>A forward needs either targetGroupARN or forwardConfig.targetGroups.</source>
        <translation>Ein forward braucht entweder targetGroupARN oder forwardConfig.targetGroups.</translation>
    </message>
    <message>
        <source>Check its commas and braces, and that every variable has a value for this Ingress.</source>
        <translation>Prüfen Sie Kommas und Klammern, und ob jede Variable für diesen Ingress einen Wert hat.</translation>
    </message>
    <message>
        <source>The action is never used: no backend has the service name %1 with the port name use-annotation.</source>
        <translation>Die Aktion wird nie verwendet: Kein Backend hat den Service-Namen %1 mit dem Portnamen use-annotation.</translation>
    </message>
    <message>
        <source>The backend uses the annotation %1, which this Ingress does not have, so the load balancer answers 503.</source>
        <translation>Das Backend verwendet die Annotation %1, die dieser Ingress nicht hat, daher antwortet der Load Balancer mit 503.</translation>
    </message>
    <message>
        <source>The part before the slash must be a lower-case DNS name, such as example.com.</source>
        <translation>Der Teil vor dem Schrägstrich muss ein kleingeschriebener DNS-Name sein, etwa example.com.</translation>
    </message>
    <message>
        <source>Use up to 63 letters, digits, dashes, underscores and dots, starting and ending with a letter or digit, after an optional prefix such as example.com/.</source>
        <translation>Erlaubt sind bis zu 63 Buchstaben, Ziffern, Bindestriche, Unterstriche und Punkte, mit Buchstabe oder Ziffer an Anfang und Ende, nach einem optionalen Präfix wie example.com/.</translation>
    </message>
    <message>
        <source>Use up to 63 letters, digits, dashes, underscores and dots, starting and ending with a letter or digit.</source>
        <translation>Erlaubt sind bis zu 63 Buchstaben, Ziffern, Bindestriche, Unterstriche und Punkte, mit Buchstabe oder Ziffer an Anfang und Ende.</translation>
    </message>
    <message>
        <source>Use up to 63 lower-case letters, digits and dashes, starting and ending with a letter or digit.</source>
        <translation>Erlaubt sind bis zu 63 Kleinbuchstaben, Ziffern und Bindestriche, mit Buchstabe oder Ziffer an Anfang und Ende.</translation>
    </message>
    <message>
        <source>Use lower-case letters, digits, dashes and dots, starting and ending with a letter or digit.</source>
        <translation>Erlaubt sind Kleinbuchstaben, Ziffern, Bindestriche und Punkte, mit Buchstabe oder Ziffer an Anfang und Ende.</translation>
    </message>
    <message>
        <source>Use printable ASCII characters other than =.</source>
        <translation>Erlaubt sind druckbare ASCII-Zeichen außer =.</translation>
    </message>
    <message>
        <source>Use up to 63 lower-case letters, digits, dashes and dots, starting and ending with a letter or digit.</source>
        <translation>Erlaubt sind bis zu 63 Kleinbuchstaben, Ziffern, Bindestriche und Punkte, mit Buchstabe oder Ziffer an Anfang und Ende.</translation>
    </message>
    <message>
        <source>Use only letters, digits, dashes and underscores.</source>
        <translation>Erlaubt sind nur Buchstaben, Ziffern, Binde- und Unterstriche.</translation>
    </message>
    <message>
        <source>%1 CPU</source>
        <translation>%1 CPU</translation>
    </message>
    <message>
        <source>%1 memory</source>
        <translation>%1 Speicher</translation>
    </message>
    <message>
        <source>%1 GPU</source>
        <translation>%1 GPU</translation>
    </message>
    <message>
        <source>There is no action “%1”: the load balancer answers 503.</source>
        <translation>Es gibt keine Aktion „%1“: Der Load Balancer antwortet mit 503.</translation>
    </message>
    <message>
        <source>The action “%1” is not valid JSON.</source>
        <translation>Die Aktion „%1“ ist kein gültiges JSON.</translation>
    </message>
    <message>
        <source>Load balancer action “%1” (%2)</source>
        <translation>Load-Balancer-Aktion „%1“ (%2)</translation>
    </message>
    <message>
        <source>NGINX splits the traffic between the primary and the canary Ingress.</source>
        <translation>NGINX teilt den Traffic zwischen dem primären und dem Canary-Ingress auf.</translation>
    </message>
    <message>
        <source>default backend</source>
        <translation>Standard-Backend</translation>
    </message>
    <message>
        <source>Through the gateway “%1”</source>
        <translation>Über das Gateway „%1“</translation>
    </message>
    <message>
        <source>To the pods with these labels</source>
        <translation>Zu den Pods mit diesen Labels</translation>
    </message>
    <message>
        <source>the %1</source>
        <translation>%1</translation>
    </message>
    <message>
        <source>a cluster&apos;s Ingress</source>
        <translation>Ingress eines Clusters</translation>
    </message>
    <message>
        <source>a service&apos;s Ingress</source>
        <translation>Ingress eines Service</translation>
    </message>
    <message>
        <source>the primary Ingress of a rollout</source>
        <translation>primärer Ingress eines Rollouts</translation>
    </message>
    <message>
        <source>the canary Ingress of a rollout</source>
        <translation>Canary-Ingress eines Rollouts</translation>
    </message>
    <message>
        <source>the spot head pod of %1</source>
        <translation>Spot-Head-Pod von %1</translation>
    </message>
    <message>
        <source>the head pod of %1</source>
        <translation>Head-Pod von %1</translation>
    </message>
    <message>
        <source>a spot worker pod of %1</source>
        <translation>Spot-Worker-Pod von %1</translation>
    </message>
    <message>
        <source>a worker pod of %1</source>
        <translation>Worker-Pod von %1</translation>
    </message>
    <message>
        <source>Ingress type</source>
        <translation>Ingress-Typ</translation>
    </message>
    <message>
        <source>Rollout under way</source>
        <translation>Rollout läuft</translation>
    </message>
    <message>
        <source>Primary service</source>
        <translation>Primärer Service</translation>
    </message>
    <message>
        <source>Primary weight</source>
        <translation>Primäres Gewicht</translation>
    </message>
    <message>
        <source>Canary service</source>
        <translation>Canary-Service</translation>
    </message>
    <message>
        <source>Canary weight</source>
        <translation>Canary-Gewicht</translation>
    </message>
    <message>
        <source>Bearer token</source>
        <translation>Bearer-Token</translation>
    </message>
    <message>
        <source>Market</source>
        <translation>Markt</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Rolle</translation>
    </message>
    <message>
        <source>Instance type</source>
        <translation>Instanztyp</translation>
    </message>
    <message>
        <source>Accelerator</source>
        <translation>Beschleuniger</translation>
    </message>
    <message>
        <source>Zone</source>
        <translation>Zone</translation>
    </message>
    <message>
        <source>IAM mapping</source>
        <translation>IAM-Mapping</translation>
    </message>
    <message>
        <source>An item of “%1” has no “%2”.</source>
        <translation>Einem Eintrag von „%1“ fehlt „%2“.</translation>
    </message>
    <message>
        <source>Add it: items of this list are matched by that field.</source>
        <translation>Ergänzen Sie es: Einträge dieser Liste werden über dieses Feld zugeordnet.</translation>
    </message>
    <message>
        <source>The object</source>
        <translation>Das Objekt</translation>
    </message>
    <message>
        <source>%1 does not exist.</source>
        <translation>%1 existiert nicht.</translation>
    </message>
    <message>
        <source>Check its spelling. Only add creates missing parents, and none whose key has ~1.</source>
        <translation>Prüfen Sie die Schreibweise. Nur add legt fehlende Elternelemente an, und keines, dessen Schlüssel ~1 enthält.</translation>
    </message>
    <message>
        <source>%1 is %2 and has nothing below it.</source>
        <translation>%1 ist %2 und hat nichts unter sich.</translation>
    </message>
    <message numerus="yes">
        <source>%1 is a list of %n item(s), and “%2” is no position in it.</source>
        <translation>
            <numerusform>%1 ist eine Liste mit %n Eintrag, und „%2“ ist keine Position darin.</numerusform>
            <numerusform>%1 ist eine Liste mit %n Einträgen, und „%2“ ist keine Position darin.</numerusform>
        </translation>
    </message>
    <message>
        <source>Count from 0, or end the path of an add with /- to append.</source>
        <translation>Zählen Sie ab 0 oder beenden Sie den Pfad eines add mit /-, um anzuhängen.</translation>
    </message>
    <message>
        <source>“%1” is not a JSON pointer.</source>
        <translation>„%1“ ist kein JSON-Pointer.</translation>
    </message>
    <message>
        <source>Start the path with a slash, and separate its parts with slashes.</source>
        <translation>Beginnen Sie den Pfad mit einem Schrägstrich und trennen Sie seine Teile mit Schrägstrichen.</translation>
    </message>
    <message>
        <source>Check its spelling, or use add, which needs no earlier value.</source>
        <translation>Prüfen Sie die Schreibweise oder verwenden Sie add, das keinen vorhandenen Wert braucht.</translation>
    </message>
    <message>
        <source>The test of %1 fails.</source>
        <translation>Der Test von %1 schlägt fehl.</translation>
    </message>
    <message>
        <source>A failed test blocks the object. Use a selector to patch only some objects.</source>
        <translation>Ein fehlgeschlagener Test blockiert das Objekt. Verwenden Sie einen Selektor, um nur manche Objekte zu patchen.</translation>
    </message>
    <message>
        <source>The operation has no “from”.</source>
        <translation>Der Operation fehlt „from“.</translation>
    </message>
    <message>
        <source>Give the path to take the value from.</source>
        <translation>Geben Sie den Pfad an, von dem der Wert stammen soll.</translation>
    </message>
    <message>
        <source>The whole object cannot be moved.</source>
        <translation>Das ganze Objekt lässt sich nicht verschieben.</translation>
    </message>
    <message>
        <source>The object has grown too large to copy from.</source>
        <translation>Das Objekt ist zu groß geworden, um daraus zu kopieren.</translation>
    </message>
    <message>
        <source>The operation has no “op”.</source>
        <translation>Der Operation fehlt „op“.</translation>
    </message>
    <message>
        <source>JSON Patch has no operation “%1”.</source>
        <translation>JSON Patch hat keine Operation „%1“.</translation>
    </message>
    <message>
        <source>The operation has no “path”.</source>
        <translation>Der Operation fehlt „path“.</translation>
    </message>
    <message>
        <source>Give one such as /spec/nodeSelector/pool.</source>
        <translation>Geben Sie einen Pfad wie /spec/nodeSelector/pool an.</translation>
    </message>
    <message>
        <source>The whole object cannot be removed.</source>
        <translation>Das ganze Objekt lässt sich nicht entfernen.</translation>
    </message>
    <message>
        <source>{{%1}} is not a variable that the operator fills in.</source>
        <translation>{{%1}} ist keine Variable, die der Operator einsetzt.</translation>
    </message>
    <message>
        <source>The patch has no operations.</source>
        <translation>Der Patch hat keine Operationen.</translation>
    </message>
    <message>
        <source>Another operation of this patch fails, which voids it.</source>
        <translation>Eine andere Operation dieses Patches schlägt fehl und macht ihn ungültig.</translation>
    </message>
    <message>
        <source>The patch names no kind.</source>
        <translation>Der Patch nennt kein „kind“.</translation>
    </message>
    <message>
        <source>The patch is for the kind %1, not %2.</source>
        <translation>Der Patch gilt für die Art %1, nicht %2.</translation>
    </message>
    <message>
        <source>The selector needs %1, but the object has no such annotation.</source>
        <translation>Der Selektor verlangt %1, aber das Objekt hat keine solche Annotation.</translation>
    </message>
    <message>
        <source>The selector needs %1, but the object has %2.</source>
        <translation>Der Selektor verlangt %1, aber das Objekt hat %2.</translation>
    </message>
    <message>
        <source>An earlier patch fails, which blocks the object.</source>
        <translation>Ein früherer Patch schlägt fehl und blockiert das Objekt.</translation>
    </message>
    <message>
        <source>Empty patch</source>
        <translation>Leerer Patch</translation>
    </message>
    <message>
        <source>Fill this in.</source>
        <translation>Füllen Sie dieses Feld aus.</translation>
    </message>
    <message>
        <source>“%1” cannot follow a finished condition.</source>
        <translation>„%1“ kann nicht auf eine abgeschlossene Bedingung folgen.</translation>
    </message>
    <message>
        <source>Separate conditions with commas, which mean “and”. There is no “or”.</source>
        <translation>Trennen Sie Bedingungen mit Kommas, die „und“ bedeuten. Ein „oder“ gibt es nicht.</translation>
    </message>
    <message>
        <source>An annotation key is missing.</source>
        <translation>Ein Annotationsschlüssel fehlt.</translation>
    </message>
    <message>
        <source>Remove any comma at the start or the end.</source>
        <translation>Entfernen Sie Kommas am Anfang oder Ende.</translation>
    </message>
    <message>
        <source>“%1” is not an operator.</source>
        <translation>„%1“ ist kein Operator.</translation>
    </message>
    <message>
        <source>Use in, notin, = or !=, in lower case.</source>
        <translation>Verwenden Sie in, notin, = oder !=, kleingeschrieben.</translation>
    </message>
    <message>
        <source>The values of %1 must stand in parentheses, with commas between them.</source>
        <translation>Die Werte von %1 müssen in Klammern stehen, durch Kommas getrennt.</translation>
    </message>
    <message>
        <source>Write %1.</source>
        <translation>Schreiben Sie %1.</translation>
    </message>
    <message>
        <source>“%1” is not an annotation key.</source>
        <translation>„%1“ ist kein Annotationsschlüssel.</translation>
    </message>
    <message>
        <source>“%1” is not a whole number.</source>
        <translation>„%1“ ist keine ganze Zahl.</translation>
    </message>
    <message>
        <source>Only numbers compare with &lt; and &gt;.</source>
        <translation>Nur Zahlen lassen sich mit &lt; und &gt; vergleichen.</translation>
    </message>
    <message>
        <source>“%1” is not a selector value.</source>
        <translation>„%1“ ist kein Selektorwert.</translation>
    </message>
    <message>
        <source>Holds spare nodes, which are billed. Real pods displace the placeholders, and that starts the next node.</source>
        <translation>Hält Reserveknoten vor, die berechnet werden. Echte Pods verdrängen die Platzhalter, was den nächsten Knoten startet.</translation>
    </message>
    <message>
        <source>Only AKS and EKS pools take node template tags.</source>
        <translation>Nur AKS- und EKS-Pools unterstützen Tags für Knotenvorlagen.</translation>
    </message>
    <message>
        <source>Tags for the pool&apos;s scale set or Auto Scaling group, for scaling from zero.</source>
        <translation>Tags für die Skalierungsgruppe oder Auto-Scaling-Gruppe des Pools, zum Skalieren ab null.</translation>
    </message>
    <message>
        <source>Artifact streaming is a feature of AKS.</source>
        <translation>Artefaktstreaming ist eine Funktion von AKS.</translation>
    </message>
    <message>
        <source>Starts pods before the pull ends. It needs a Premium registry, Linux on amd64, pulls by tag and no pull secrets.</source>
        <translation>Startet Pods, bevor der Pull fertig ist. Voraussetzungen: Premium-Registry, Linux auf amd64, Pulls per Tag und keine Pull-Secrets.</translation>
    </message>
    <message>
        <source>Lower it to %1, or use a larger size: the kubelet keeps part of every machine.</source>
        <translation>Senken Sie den Wert auf %1 oder nehmen Sie größere Maschinen: Das Kubelet behält einen Teil jeder Maschine für sich.</translation>
    </message>
    <message>
        <source>Use a pool that has enough.</source>
        <translation>Verwenden Sie einen Pool, der genug davon hat.</translation>
    </message>
    <message>
        <source>Uncordon it.</source>
        <translation>Geben Sie ihn mit uncordon frei.</translation>
    </message>
    <message>
        <source>Karpenter makes these nodes: set workloads.enableKarpenterSupport to true.</source>
        <translation>Karpenter erstellt diese Knoten: Setzen Sie workloads.enableKarpenterSupport auf true.</translation>
    </message>
    <message>
        <source>This is a spot pool; run the workload on spot.</source>
        <translation>Das ist ein Spot-Pool; führen Sie den Workload auf Spot aus.</translation>
    </message>
    <message>
        <source>Use a pool of the pod&apos;s market, with that label.</source>
        <translation>Verwenden Sie einen Pool im Markt des Pods, mit diesem Label.</translation>
    </message>
    <message>
        <source>Add a toleration to the instance type, if it is meant for this pool.</source>
        <translation>Ergänzen Sie eine Toleration im Instanztyp, wenn er für diesen Pool gedacht ist.</translation>
    </message>
    <message>
        <source>Only GPU feature discovery adds that label, and only to running nodes. Put it among the pool&apos;s labels.</source>
        <translation>Dieses Label setzt nur GPU Feature Discovery, und nur auf laufenden Knoten. Nehmen Sie es in die Labels des Pools auf.</translation>
    </message>
    <message>
        <source>If this is the right GPU, put the node&apos;s value in workloads.accelerator.nodeSelectors.</source>
        <translation>Wenn das die richtige GPU ist, tragen Sie den Wert des Knotens in workloads.accelerator.nodeSelectors ein.</translation>
    </message>
    <message>
        <source>Label the pool, or change the selector.</source>
        <translation>Geben Sie dem Pool das Label oder ändern Sie den Selektor.</translation>
    </message>
    <message>
        <source>Allocatable is an estimate from the provider&apos;s formula: %1, %2 and a disk of 100 GiB.</source>
        <translation>Die zuweisbare Menge ist nach der Formel des Anbieters geschätzt: %1, %2 und ein Datenträger mit 100 GiB.</translation>
    </message>
    <message>
        <source>The DaemonSet overhead is not known, and is counted as none.</source>
        <translation>Der Bedarf der DaemonSets ist unbekannt und zählt als null.</translation>
    </message>
    <message>
        <source>The node is empty; the pod&apos;s affinity and spread also depend on other pods.</source>
        <translation>Der Knoten ist leer; Affinität und Verteilung des Pods hängen auch von anderen Pods ab.</translation>
    </message>
    <message>
        <source>The pool has no nodes and does not autoscale.</source>
        <translation>Der Pool hat keine Knoten und kein Autoscaling.</translation>
    </message>
    <message>
        <source>From zero, the autoscaler goes by the advertised size and may start a node that the pod cannot use. The pool&apos;s tags correct that.</source>
        <translation>Ab null richtet sich der Autoscaler nach der Nenngröße und startet womöglich einen Knoten, den der Pod nicht nutzen kann. Die Tags des Pools korrigieren das.</translation>
    </message>
    <message>
        <source>A patch fails, so there is no pod. %1</source>
        <translation>Ein Patch schlägt fehl, daher gibt es keinen Pod. %1</translation>
    </message>
    <message>
        <source>The pod&apos;s anti-affinity keeps it from a pod with the same %1.</source>
        <translation>Die Anti-Affinität des Pods hält ihn von einem Pod mit gleichem %1 fern.</translation>
    </message>
    <message>
        <source>A pod with the same %1 has an anti-affinity against this one.</source>
        <translation>Ein Pod mit gleichem %1 hat eine Anti-Affinität gegen diesen.</translation>
    </message>
    <message>
        <source>The host port %1/%2 is taken.</source>
        <translation>Der Host-Port %1/%2 ist belegt.</translation>
    </message>
    <message>
        <source>The pod&apos;s affinity needs a matching pod with the same %1, and there is none.</source>
        <translation>Die Affinität des Pods verlangt einen passenden Pod mit gleichem %1, und es gibt keinen.</translation>
    </message>
    <message>
        <source>The pod&apos;s topology spread over %1 does not allow it here.</source>
        <translation>Die Topologieverteilung des Pods über %1 lässt ihn hier nicht zu.</translation>
    </message>
    <message>
        <source>“%1” is not a taint.</source>
        <translation>„%1“ ist kein Taint.</translation>
    </message>
    <message>
        <source>It needs a key and the effect NoSchedule, PreferNoSchedule or NoExecute.</source>
        <translation>Er braucht einen Schlüssel und den Effekt NoSchedule, PreferNoSchedule oder NoExecute.</translation>
    </message>
    <message>
        <source>Resources are a map, not %1.</source>
        <translation>Ressourcen sind eine Map, nicht %1.</translation>
    </message>
    <message>
        <source>Write cpu: 4 and the like.</source>
        <translation>Schreiben Sie etwa cpu: 4.</translation>
    </message>
    <message>
        <source>A Node needs metadata.name and status.allocatable.</source>
        <translation>Ein Node braucht metadata.name und status.allocatable.</translation>
    </message>
    <message>
        <source>Use the whole output of kubectl get nodes -o yaml.</source>
        <translation>Verwenden Sie die ganze Ausgabe von kubectl get nodes -o yaml.</translation>
    </message>
    <message>
        <source>A pool needs a name.</source>
        <translation>Ein Pool braucht einen Namen.</translation>
    </message>
    <message>
        <source>A pool has no field “%1”.</source>
        <translation>Ein Pool hat kein Feld „%1“.</translation>
    </message>
    <message>
        <source>Check its spelling.</source>
        <translation>Prüfen Sie die Schreibweise.</translation>
    </message>
    <message>
        <source>A pool&apos;s %1 cannot be %2.</source>
        <translation>Das Feld %1 eines Pools darf nicht %2 sein.</translation>
    </message>
    <message>
        <source>A pool&apos;s %1 is a whole number from 0 to %2.</source>
        <translation>Das Feld %1 eines Pools ist eine ganze Zahl von 0 bis %2.</translation>
    </message>
    <message>
        <source>The size of the pool %1 is not known.</source>
        <translation>Die Größe des Pools %1 ist unbekannt.</translation>
    </message>
    <message>
        <source>Choose one from the catalogue, give its capacity (cpu and memory), or import the output of kubectl get nodes.</source>
        <translation>Wählen Sie eine aus dem Katalog, geben Sie die Kapazität an (cpu und memory) oder importieren Sie die Ausgabe von kubectl get nodes.</translation>
    </message>
    <message>
        <source>There is no platform “%1”.</source>
        <translation>Es gibt keine Plattform „%1“.</translation>
    </message>
    <message>
        <source>There is a pool named %1 already.</source>
        <translation>Es gibt bereits einen Pool namens %1.</translation>
    </message>
    <message>
        <source>Choose another name.</source>
        <translation>Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>Control-plane nodes run the API server and etcd. They are tainted to keep workloads off, so they take no work.</source>
        <translation>Auf Control-Plane-Knoten laufen API-Server und etcd. Ein Taint hält Workloads von ihnen fern.</translation>
    </message>
    <message>
        <source>Everything can change; Karpenter replaces the nodes.</source>
        <translation>Alles ist änderbar; Karpenter ersetzt die Knoten.</translation>
    </message>
    <message>
        <source>Count, range, labels, taints and mode can change. Size, max pods, spot and zones are fixed.</source>
        <translation>Anzahl, Bereich, Labels, Taints und Modus sind änderbar. Größe, max. Pods, Spot und Zonen stehen fest.</translation>
    </message>
    <message>
        <source>Count, range, labels and taints can change. Size, spot and zones are fixed.</source>
        <translation>Anzahl, Bereich, Labels und Taints sind änderbar. Größe, Spot und Zonen stehen fest.</translation>
    </message>
    <message>
        <source>Count, range, labels, taints, zones and size can change. Max pods and spot are fixed.</source>
        <translation>Anzahl, Bereich, Labels, Taints, Zonen und Größe sind änderbar. Max. Pods und Spot stehen fest.</translation>
    </message>
    <message>
        <source>Only the count can change.</source>
        <translation>Nur die Anzahl ist änderbar.</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Andere</translation>
    </message>
    <message>
        <source>What can change depends on the tool that made it.</source>
        <translation>Was änderbar ist, hängt vom Werkzeug ab, das ihn erstellt hat.</translation>
    </message>
    <message>
        <source>Persistent volumes are not modelled: a disk can tie the pod to one zone or node.</source>
        <translation>Persistente Volumes sind nicht modelliert: Ein Datenträger kann den Pod an eine Zone oder einen Knoten binden.</translation>
    </message>
    <message>
        <source>Priority and preemption are not modelled: the pod may displace others, or be displaced.</source>
        <translation>Priorität und Verdrängung sind nicht modelliert: Der Pod kann andere verdrängen oder verdrängt werden.</translation>
    </message>
    <message>
        <source>Dynamic resource claims are not modelled.</source>
        <translation>Dynamische Ressourcen-Claims sind nicht modelliert.</translation>
    </message>
    <message>
        <source>What the runtime class adds, such as overhead or selectors, is not modelled.</source>
        <translation>Was die Runtime-Klasse hinzufügt, etwa Overhead oder Selektoren, ist nicht modelliert.</translation>
    </message>
    <message>
        <source>Scheduling gates and other schedulers are not modelled.</source>
        <translation>Scheduling-Gates und andere Scheduler sind nicht modelliert.</translation>
    </message>
    <message>
        <source>Namespace labels are not modelled: a namespace selector sees only the name.</source>
        <translation>Namespace-Labels sind nicht modelliert: Ein Namespace-Selektor sieht nur den Namen.</translation>
    </message>
    <message>
        <source>The pod needs %1, and the node has none.</source>
        <translation>Der Pod braucht %1, und der Knoten hat nichts davon.</translation>
    </message>
    <message>
        <source>The pod needs %1, but only %2 is free.</source>
        <translation>Der Pod braucht %1, frei sind aber nur %2.</translation>
    </message>
    <message>
        <source>The pod selects %1=%2, and the node has no such label.</source>
        <translation>Der Pod wählt %1=%2 aus, und der Knoten hat kein solches Label.</translation>
    </message>
    <message>
        <source>The pod selects %1=%2, but the node has %3.</source>
        <translation>Der Pod wählt %1=%2 aus, aber der Knoten hat %3.</translation>
    </message>
    <message>
        <source>The node does not meet the pod&apos;s node affinity: %1.</source>
        <translation>Der Knoten erfüllt die Knotenaffinität des Pods nicht: %1.</translation>
    </message>
    <message>
        <source>, or </source>
        <translation>, oder </translation>
    </message>
    <message>
        <source>The pod does not tolerate the taint %1.</source>
        <translation>Der Pod toleriert den Taint %1 nicht.</translation>
    </message>
    <message>
        <source>The node is cordoned.</source>
        <translation>Der Knoten ist gesperrt (cordon).</translation>
    </message>
    <message>
        <source>The pod names the node %1.</source>
        <translation>Der Pod nennt den Knoten %1.</translation>
    </message>
    <message>
        <source>The node %1 is in no pool, so the pods that name it are scheduled anew.</source>
        <translation>Der Knoten %1 gehört zu keinem Pool, daher werden Pods, die ihn nennen, neu eingeplant.</translation>
    </message>
    <message>
        <source>There is no node “%1”.</source>
        <translation>Es gibt keinen Knoten „%1“.</translation>
    </message>
    <message>
        <source>There is no pool “%1”.</source>
        <translation>Es gibt keinen Pool „%1“.</translation>
    </message>
    <message>
        <source>The head pod %1 is lost, which ends its Ray cluster.</source>
        <translation>Der Head-Pod %1 geht verloren, was seinen Ray-Cluster beendet.</translation>
    </message>
    <message>
        <source>A StatefulSet makes no new pod until the old one, or its failed Node, is deleted.</source>
        <translation>Ein StatefulSet erstellt erst einen neuen Pod, wenn der alte oder dessen ausgefallener Node gelöscht ist.</translation>
    </message>
    <message>
        <source>Pods leave a failed node after about 350 seconds. Disruption budgets give no protection, and nothing moves back.</source>
        <translation>Pods verlassen einen ausgefallenen Knoten nach etwa 350 Sekunden. Disruption-Budgets schützen nicht, und nichts wandert zurück.</translation>
    </message>
    <message>
        <source>There is no zone “%1”.</source>
        <translation>Es gibt keine Zone „%1“.</translation>
    </message>
    <message>
        <source>Lowering the size of an EKS node group does not honour disruption budgets.</source>
        <translation>Beim Verkleinern einer EKS-Knotengruppe werden Disruption-Budgets nicht beachtet.</translation>
    </message>
    <message>
        <source>The drain of %1 is blocked: the disruption budget %2 does not let the pod %3 go. The node stays, cordoned.</source>
        <translation>Das Leeren von %1 ist blockiert: Das Disruption-Budget %2 gibt den Pod %3 nicht frei. Der Knoten bleibt, ist aber gesperrt.</translation>
    </message>
    <message numerus="yes">
        <source>%n node(s): %1</source>
        <translation>
            <numerusform>%n Knoten: %1</numerusform>
            <numerusform>%n Knoten: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>There are no nodes.</source>
        <translation>Es gibt keine Knoten.</translation>
    </message>
    <message>
        <source>A new node in %1 would not help. %2</source>
        <translation>Ein neuer Knoten in %1 würde nicht helfen. %2</translation>
    </message>
    <message>
        <source>running</source>
        <translation>läuft</translation>
    </message>
    <message>
        <source>added</source>
        <translation>hinzugefügt</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>ausgefallen</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>entfernt</translation>
    </message>
    <message>
        <source>drain blocked</source>
        <translation>Leeren blockiert</translation>
    </message>
    <message>
        <source>Running: %1. Pending: %2. Lost: %3. Nodes added by the autoscaler: %4.</source>
        <translation>Laufend: %1. Pending: %2. Verloren: %3. Vom Autoscaler hinzugefügte Knoten: %4.</translation>
    </message>
    <message>
        <source>Deleting %1 removes the last worker pool. The cluster can then run nothing: every pod stays Pending, including DNS and the operator. Add another pool first.</source>
        <translation>Mit %1 wird der letzte Worker-Pool gelöscht. Im Cluster kann dann nichts mehr laufen: Jeder Pod bleibt Pending, auch DNS und der Operator. Fügen Sie zuerst einen anderen Pool hinzu.</translation>
    </message>
    <message>
        <source>“%1” is not a count.</source>
        <translation>„%1“ ist keine Anzahl.</translation>
    </message>
    <message>
        <source>Write a whole number from 0 to %1.</source>
        <translation>Schreiben Sie eine ganze Zahl von 0 bis %1.</translation>
    </message>
    <message>
        <source>A manifest needs a kind and metadata.name.</source>
        <translation>Ein Manifest braucht kind und metadata.name.</translation>
    </message>
    <message>
        <source>A compute config needs head_node.</source>
        <translation>Eine Compute-Config braucht head_node.</translation>
    </message>
    <message>
        <source>The %1 %2 is listed twice.</source>
        <translation>%1 %2 ist zweimal aufgeführt.</translation>
    </message>
    <message>
        <source>Rename or remove one.</source>
        <translation>Benennen Sie einen Eintrag um oder entfernen Sie ihn.</translation>
    </message>
    <message>
        <source>The %1 %2 is not modelled and was left out.</source>
        <translation>%1 %2 ist nicht modelliert und wurde ausgelassen.</translation>
    </message>
    <message>
        <source>The %1 %2 has no spec.template.</source>
        <translation>%1 %2 hat kein spec.template.</translation>
    </message>
    <message>
        <source>The workload has more than %1 pods.</source>
        <translation>Der Workload hat mehr als %1 Pods.</translation>
    </message>
    <message>
        <source>“%1” is not allowed. Use one of: %2.</source>
        <translation>„%1“ ist nicht erlaubt. Möglich sind: %2.</translation>
    </message>
    <message>
        <source>The pod has no spec.containers.</source>
        <translation>Der Pod hat keine spec.containers.</translation>
    </message>
    <message>
        <source>Give a Pod here, not its controller.</source>
        <translation>Geben Sie hier einen Pod an, nicht seinen Controller.</translation>
    </message>
    <message>
        <source>Without worker_nodes, Anyscale chooses workers as the work needs them. Only the head is placed.</source>
        <translation>Ohne worker_nodes wählt Anyscale die Worker nach Bedarf. Nur der Head wird platziert.</translation>
    </message>
    <message>
        <source>“%1” is not allowed. %2</source>
        <translation>„%1“ ist nicht erlaubt. %2</translation>
    </message>
    <message>
        <source>“%1” is required here. Add it.</source>
        <translation>„%1“ ist hier erforderlich. Ergänzen Sie es.</translation>
    </message>
    <message>
        <source>%1 is out of range. Use %2 to %3.</source>
        <translation>%1 liegt außerhalb des Bereichs. Erlaubt ist %2 bis %3.</translation>
    </message>
    <message>
        <source>Give exactly one of: %1.</source>
        <translation>Geben Sie genau eines davon an: %1.</translation>
    </message>
    <message>
        <source>“%1” is used twice in %2. Give each its own.</source>
        <translation>„%1“ kommt in %2 zweimal vor. Jeder Eintrag braucht einen eigenen Wert.</translation>
    </message>
    <message>
        <source>A port&apos;s name has up to 15 lower-case letters, digits and dashes, with at least one letter.</source>
        <translation>Ein Portname hat bis zu 15 Kleinbuchstaben, Ziffern und Bindestriche, darunter mindestens einen Buchstaben.</translation>
    </message>
    <message>
        <source>Start a Service&apos;s name with a letter.</source>
        <translation>Beginnen Sie den Namen eines Service mit einem Buchstaben.</translation>
    </message>
    <message>
        <source>Use a DNS name, not an IP address.</source>
        <translation>Verwenden Sie einen DNS-Namen, keine IP-Adresse.</translation>
    </message>
    <message>
        <source>Use a relative path without “..”.</source>
        <translation>Verwenden Sie einen relativen Pfad ohne „..“.</translation>
    </message>
    <message>
        <source>The mount names the volume “%1”, which the pod does not have. Add it at /spec/volumes/-.</source>
        <translation>Der Mount nennt das Volume „%1“, das der Pod nicht hat. Fügen Sie es unter /spec/volumes/- hinzu.</translation>
    </message>
    <message>
        <source>The DNS policy None needs dnsConfig.nameservers.</source>
        <translation>Die DNS-Policy None braucht dnsConfig.nameservers.</translation>
    </message>
    <message>
        <source>hostPID and shareProcessNamespace cannot both be on.</source>
        <translation>hostPID und shareProcessNamespace können nicht beide eingeschaltet sein.</translation>
    </message>
    <message>
        <source>“%1” is not a resource. Use cpu, memory, ephemeral-storage or a name such as nvidia.com/gpu.</source>
        <translation>„%1“ ist keine Ressource. Verwenden Sie cpu, memory, ephemeral-storage oder einen Namen wie nvidia.com/gpu.</translation>
    </message>
    <message>
        <source>%1 is not an amount of %2 that a container can have.</source>
        <translation>%1 ist keine Menge von %2, die ein Container haben kann.</translation>
    </message>
    <message>
        <source>%1 needs a limit equal to its request.</source>
        <translation>%1 braucht ein Limit in Höhe des Requests.</translation>
    </message>
    <message>
        <source>The %1 request of %2 is above its limit of %3.</source>
        <translation>Der %1-Request von %2 liegt über dem Limit von %3.</translation>
    </message>
    <message>
        <source>A toleration without a key needs the operator Exists.</source>
        <translation>Eine Toleration ohne Schlüssel braucht den Operator Exists.</translation>
    </message>
    <message>
        <source>A toleration with the operator Exists takes no value. Use Equal, or drop the value.</source>
        <translation>Eine Toleration mit dem Operator Exists hat keinen Wert. Verwenden Sie Equal oder lassen Sie den Wert weg.</translation>
    </message>
    <message>
        <source>tolerationSeconds needs the effect NoExecute.</source>
        <translation>tolerationSeconds braucht den Effekt NoExecute.</translation>
    </message>
    <message>
        <source>The operator %1 takes no values.</source>
        <translation>Der Operator %1 erlaubt keine Werte.</translation>
    </message>
    <message>
        <source>The operator %1 takes exactly one value.</source>
        <translation>Der Operator %1 verlangt genau einen Wert.</translation>
    </message>
    <message>
        <source>A volume has one source. Remove the others.</source>
        <translation>Ein Volume hat genau eine Quelle. Entfernen Sie die anderen.</translation>
    </message>
    <message>
        <source>Give value or valueFrom, not both.</source>
        <translation>Geben Sie value oder valueFrom an, nicht beides.</translation>
    </message>
    <message>
        <source>A privileged container cannot forbid privilege escalation.</source>
        <translation>Ein privilegierter Container kann die Rechteausweitung nicht verbieten.</translation>
    </message>
    <message>
        <source>An Ingress needs rules or a default backend.</source>
        <translation>Ein Ingress braucht Regeln oder ein Standard-Backend.</translation>
    </message>
    <message>
        <source>“%1” is not a label value. %2</source>
        <translation>„%1“ ist kein Label-Wert. %2</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>eine ganze Zahl</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true oder false</translation>
    </message>
    <message>
        <source>a quantity</source>
        <translation>eine Mengenangabe</translation>
    </message>
    <message>
        <source>The item is empty, as happens when a path counts past the end of a list.</source>
        <translation>Der Eintrag ist leer. Das passiert, wenn ein Pfad über das Ende einer Liste hinaus zählt.</translation>
    </message>
    <message>
        <source>%1 has no field “%2”, so Kubernetes drops it.</source>
        <translation>%1 hat kein Feld „%2“, daher verwirft Kubernetes es.</translation>
    </message>
    <message>
        <source>Kubernetes needs %1 here, not %2.</source>
        <translation>Kubernetes braucht hier %1, nicht %2.</translation>
    </message>
    <message>
        <source>Put it in quotes.</source>
        <translation>Setzen Sie den Wert in Anführungszeichen.</translation>
    </message>
    <message>
        <source>Remove the quotes around %1.</source>
        <translation>Entfernen Sie die Anführungszeichen um %1.</translation>
    </message>
    <message>
        <source>Write the one item without a dash or brackets.</source>
        <translation>Schreiben Sie den einen Eintrag ohne Bindestrich oder Klammern.</translation>
    </message>
    <message>
        <source>“%1” is not a chart version.</source>
        <translation>„%1“ ist keine Chart-Version.</translation>
    </message>
    <message>
        <source>Write three numbers, such as 1.8.0.</source>
        <translation>Schreiben Sie drei Zahlen, etwa 1.8.0.</translation>
    </message>
    <message>
        <source>Extension settings are untyped text, so %1 (%2) may not arrive as it is written.</source>
        <translation>Einstellungen der Erweiterung sind untypisierter Text, daher kommt %1 (%2) womöglich verändert an.</translation>
    </message>
    <message>
        <source>Helm will refuse this on its own: %1</source>
        <translation>Für sich allein lehnt Helm das ab: %1</translation>
    </message>
    <message>
        <source>It is a folder</source>
        <translation>Es ist ein Ordner</translation>
    </message>
    <message>
        <source>The file cannot be opened: %1.</source>
        <translation>Die Datei lässt sich nicht öffnen: %1.</translation>
    </message>
    <message>
        <source>Check its name and permissions.</source>
        <translation>Prüfen Sie Namen und Berechtigungen.</translation>
    </message>
    <message>
        <source>The file cannot be read: %1.</source>
        <translation>Die Datei lässt sich nicht lesen: %1.</translation>
    </message>
    <message>
        <source>The file cannot be saved: %1.</source>
        <translation>Die Datei lässt sich nicht speichern: %1.</translation>
    </message>
    <message>
        <source>What was on disk is unchanged. Check the permissions and free space of its folder.</source>
        <translation>Der Stand auf dem Datenträger ist unverändert. Prüfen Sie Berechtigungen und freien Platz des Ordners.</translation>
    </message>
    <message>
        <source>The command sets no values.</source>
        <translation>Der Befehl setzt keine Werte.</translation>
    </message>
    <message>
        <source>Open the files that it names with -f instead.</source>
        <translation>Öffnen Sie stattdessen die Dateien, die er mit -f nennt.</translation>
    </message>
    <message>
        <source>No ConfigMap here has instance_types.yaml or patches.yaml.</source>
        <translation>Keine dieser ConfigMaps enthält instance_types.yaml oder patches.yaml.</translation>
    </message>
    <message>
        <source>Use the output of kubectl get configmap instance-types patches -o yaml.</source>
        <translation>Verwenden Sie die Ausgabe von kubectl get configmap instance-types patches -o yaml.</translation>
    </message>
    <message>
        <source>The node %1 is listed twice.</source>
        <translation>Der Knoten %1 ist zweimal aufgeführt.</translation>
    </message>
    <message>
        <source>Remove one.</source>
        <translation>Entfernen Sie einen.</translation>
    </message>
    <message>
        <source>The file has a format that is newer than this Podwright.</source>
        <translation>Das Format der Datei ist neuer als dieses Podwright.</translation>
    </message>
    <message>
        <source>Update Podwright.</source>
        <translation>Aktualisieren Sie Podwright.</translation>
    </message>
    <message>
        <source>This is neither a Node nor a node pool.</source>
        <translation>Das ist weder ein Node noch ein Knotenpool.</translation>
    </message>
    <message>
        <source>The file holds no nodes and no pools.</source>
        <translation>Die Datei enthält weder Knoten noch Pools.</translation>
    </message>
    <message>
        <source>The project has format %1, which is newer than this Podwright.</source>
        <translation>Das Projekt hat das Format %1, das neuer ist als dieses Podwright.</translation>
    </message>
    <message>
        <source>This is not a project file.</source>
        <translation>Das ist keine Projektdatei.</translation>
    </message>
    <message>
        <source>“%1” must be a list.</source>
        <translation>„%1“ muss eine Liste sein.</translation>
    </message>
    <message>
        <source>There is no rule “%1”.</source>
        <translation>Es gibt keine Regel „%1“.</translation>
    </message>
    <message>
        <source>podwright-cli rules lists them.</source>
        <translation>podwright-cli rules listet sie auf.</translation>
    </message>
    <message>
        <source>A --set value holds a secret, and a project file stores none.</source>
        <translation>Ein --set-Wert enthält ein Secret, und Projektdateien speichern keine Secrets.</translation>
    </message>
    <message>
        <source>Put it in a values file of its own.</source>
        <translation>Legen Sie es in eine eigene Wertedatei.</translation>
    </message>
    <message>
        <source>The ConfigMaps hold neither the cloud resource ID nor the operator&apos;s identity. Add them.</source>
        <translation>Die ConfigMaps enthalten weder die Cloud-Ressourcen-ID noch die Identität des Operators. Ergänzen Sie beide.</translation>
    </message>
    <message>
        <source>The patches ConfigMap is not here, so only instance types were imported.</source>
        <translation>Die ConfigMap patches fehlt, daher wurden nur Instanztypen importiert.</translation>
    </message>
    <message>
        <source>Chart 1.8.0 gives these patches in another order or form. Compare the previews before you deploy.</source>
        <translation>Chart 1.8.0 liefert diese Patches in anderer Reihenfolge oder Form. Vergleichen Sie vor dem Bereitstellen die Vorschauen.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Die Datei ist leer.</translation>
    </message>
    <message>
        <source>The file holds several documents, but one is needed.</source>
        <translation>Die Datei enthält mehrere Dokumente, erwartet wird aber eines.</translation>
    </message>
    <message>
        <source>Split it at the --- lines.</source>
        <translation>Teilen Sie sie an den Zeilen mit --- auf.</translation>
    </message>
    <message>
        <source>Helm 4 allows only a comment after ---.</source>
        <translation>Helm 4 erlaubt nach --- nur einen Kommentar.</translation>
    </message>
    <message>
        <source>Start a new line.</source>
        <translation>Beginnen Sie eine neue Zeile.</translation>
    </message>
    <message>
        <source>Inside brackets, Helm ends an unquoted value at a question mark.</source>
        <translation>In Klammern beendet Helm einen Wert ohne Anführungszeichen am Fragezeichen.</translation>
    </message>
    <message>
        <source>Put the value in quotes.</source>
        <translation>Setzen Sie den Wert in Anführungszeichen.</translation>
    </message>
    <message>
        <source>Helm does not know the escape \/.</source>
        <translation>Helm kennt die Escape-Sequenz \/ nicht.</translation>
    </message>
    <message>
        <source>Remove the backslash.</source>
        <translation>Entfernen Sie den Backslash.</translation>
    </message>
    <message>
        <source>A key is empty.</source>
        <translation>Ein Schlüssel ist leer.</translation>
    </message>
    <message>
        <source>The index after %1 is not a whole number from 0 to %2.</source>
        <translation>Der Index nach %1 ist keine ganze Zahl von 0 bis %2.</translation>
    </message>
    <message>
        <source>A dot is missing after %1.</source>
        <translation>Nach %1 fehlt ein Punkt.</translation>
    </message>
    <message>
        <source>The path has more levels than Helm allows.</source>
        <translation>Der Pfad hat mehr Ebenen, als Helm erlaubt.</translation>
    </message>
    <message>
        <source>The key %1 has no value.</source>
        <translation>Der Schlüssel %1 hat keinen Wert.</translation>
    </message>
    <message>
        <source>Write key.subkey[0]=value, with a backslash before a dot inside a key or a comma inside a value.</source>
        <translation>Schreiben Sie key.subkey[0]=value, mit einem Backslash vor Punkten im Schlüssel und Kommas im Wert.</translation>
    </message>
    <message>
        <source>A list that starts with { must end with }.</source>
        <translation>Eine Liste, die mit { beginnt, muss mit } enden.</translation>
    </message>
    <message>
        <source>Only a path is needed after %1, without = or a comma.</source>
        <translation>Nach %1 ist nur ein Pfad nötig, ohne = oder Komma.</translation>
    </message>
    <message>
        <source>%1 cannot be set, because %2 is %3.</source>
        <translation>%1 lässt sich nicht setzen, denn %2 ist %3.</translation>
    </message>
    <message>
        <source>Remove or replace %1 first.</source>
        <translation>Entfernen oder ersetzen Sie zuerst %1.</translation>
    </message>
    <message>
        <source>The alias *%1 has no anchor.</source>
        <translation>Der Alias *%1 hat keinen Anker.</translation>
    </message>
    <message>
        <source>Define &amp;%1 above it in the same document, or quote the text.</source>
        <translation>Definieren Sie &amp;%1 weiter oben im selben Dokument oder setzen Sie den Text in Anführungszeichen.</translation>
    </message>
    <message>
        <source>The alias *%1 stands inside its own anchor.</source>
        <translation>Der Alias *%1 steht in seinem eigenen Anker.</translation>
    </message>
    <message>
        <source>Move it outside the anchored value.</source>
        <translation>Verschieben Sie ihn aus dem verankerten Wert heraus.</translation>
    </message>
    <message>
        <source>The file is not UTF-8 text: it is binary, or UTF-16 without a byte order mark.</source>
        <translation>Die Datei ist kein UTF-8-Text: Sie ist binär oder UTF-16 ohne Byte Order Mark.</translation>
    </message>
    <message>
        <source>Save it as UTF-8.</source>
        <translation>Speichern Sie sie als UTF-8.</translation>
    </message>
    <message>
        <source>YAML does not allow this control character.</source>
        <translation>YAML erlaubt dieses Steuerzeichen nicht.</translation>
    </message>
    <message>
        <source>Delete it.</source>
        <translation>Löschen Sie es.</translation>
    </message>
    <message>
        <source>The text is not valid UTF-8 here.</source>
        <translation>Der Text ist hier kein gültiges UTF-8.</translation>
    </message>
    <message>
        <source>Save the file as UTF-8.</source>
        <translation>Speichern Sie die Datei als UTF-8.</translation>
    </message>
    <message>
        <source>A non-breaking space stands where YAML needs an ordinary one.</source>
        <translation>Ein geschütztes Leerzeichen steht, wo YAML ein normales braucht.</translation>
    </message>
    <message>
        <source>Replace it with a space; it often comes from a web page.</source>
        <translation>Ersetzen Sie es durch ein Leerzeichen; oft stammt es von einer Webseite.</translation>
    </message>
    <message>
        <source>Curly quotes do not quote text in YAML.</source>
        <translation>Typografische Anführungszeichen wirken in YAML nicht.</translation>
    </message>
    <message>
        <source>Replace them with straight quotes.</source>
        <translation>Ersetzen Sie sie durch gerade.</translation>
    </message>
    <message>
        <source>This quote is never closed.</source>
        <translation>Dieses Anführungszeichen wird nie geschlossen.</translation>
    </message>
    <message>
        <source>Add the closing quote.</source>
        <translation>Ergänzen Sie das schließende Anführungszeichen.</translation>
    </message>
    <message>
        <source>The backslash starts an escape that YAML does not know.</source>
        <translation>Der Backslash beginnt eine Escape-Sequenz, die YAML nicht kennt.</translation>
    </message>
    <message>
        <source>Double the backslash, or use single quotes.</source>
        <translation>Verdoppeln Sie den Backslash oder verwenden Sie einfache Anführungszeichen.</translation>
    </message>
    <message>
        <source>This line is neither a key nor a list item.</source>
        <translation>Diese Zeile ist weder Schlüssel noch Listeneintrag.</translation>
    </message>
    <message>
        <source>Write a colon and a space after the key, or indent the line if it continues a value.</source>
        <translation>Schreiben Sie Doppelpunkt und Leerzeichen hinter den Schlüssel oder rücken Sie die Zeile ein, wenn sie einen Wert fortsetzt.</translation>
    </message>
    <message>
        <source>A colon and a space stand where no key can start.</source>
        <translation>Doppelpunkt und Leerzeichen stehen, wo kein Schlüssel beginnen kann.</translation>
    </message>
    <message>
        <source>Check the indentation and the colon of the line above, or quote the value.</source>
        <translation>Prüfen Sie die Einrückung und den Doppelpunkt der Zeile darüber oder setzen Sie den Wert in Anführungszeichen.</translation>
    </message>
    <message>
        <source>A comma or a closing bracket is missing.</source>
        <translation>Ein Komma oder eine schließende Klammer fehlt.</translation>
    </message>
    <message>
        <source>Close the bracket, or quote text that contains brackets.</source>
        <translation>Schließen Sie die Klammer oder setzen Sie Text mit Klammern in Anführungszeichen.</translation>
    </message>
    <message>
        <source>An unquoted value cannot start with this character.</source>
        <translation>Ein Wert ohne Anführungszeichen darf nicht mit diesem Zeichen beginnen.</translation>
    </message>
    <message>
        <source>The indentation of this line fits nothing above it, or text follows a finished value.</source>
        <translation>Die Einrückung dieser Zeile passt zu nichts darüber, oder auf einen abgeschlossenen Wert folgt Text.</translation>
    </message>
    <message>
        <source>Line it up with the keys or list items it belongs to, or quote the whole value.</source>
        <translation>Richten Sie sie an den zugehörigen Schlüsseln oder Listeneinträgen aus oder setzen Sie den ganzen Wert in Anführungszeichen.</translation>
    </message>
    <message>
        <source>This is not valid YAML: %1.</source>
        <translation>Das ist kein gültiges YAML: %1.</translation>
    </message>
    <message>
        <source>Check the indentation and quotes on this line and the one above.</source>
        <translation>Prüfen Sie Einrückung und Anführungszeichen in dieser Zeile und der darüber.</translation>
    </message>
    <message>
        <source>YAML does not allow a tab in the indentation.</source>
        <translation>YAML erlaubt keinen Tabulator in der Einrückung.</translation>
    </message>
    <message>
        <source>Indent with spaces.</source>
        <translation>Rücken Sie mit Leerzeichen ein.</translation>
    </message>
    <message>
        <source>This is a Markdown code fence, not YAML.</source>
        <translation>Das ist die Begrenzung eines Markdown-Codeblocks, kein YAML.</translation>
    </message>
    <message>
        <source>Delete the ``` lines around the text.</source>
        <translation>Löschen Sie die Zeilen mit ``` um den Text.</translation>
    </message>
    <message>
        <source>The file holds a merge conflict marker.</source>
        <translation>Die Datei enthält die Markierung eines Merge-Konflikts.</translation>
    </message>
    <message>
        <source>Resolve the conflict.</source>
        <translation>Lösen Sie den Konflikt auf.</translation>
    </message>
    <message>
        <source>%1 is written in a way that cannot be changed safely.</source>
        <translation>%1 ist so geschrieben, dass es sich nicht sicher ändern lässt.</translation>
    </message>
    <message>
        <source>Nothing was changed. Make this edit in the YAML text.</source>
        <translation>Es wurde nichts geändert. Nehmen Sie diese Änderung im YAML-Text vor.</translation>
    </message>
    <message>
        <source>%1 is not a finite number, which Helm cannot read.</source>
        <translation>%1 ist keine endliche Zahl, daher kann Helm den Wert nicht lesen.</translation>
    </message>
    <message>
        <source>Quote it, or write a number.</source>
        <translation>Setzen Sie ihn in Anführungszeichen oder schreiben Sie eine Zahl.</translation>
    </message>
    <message>
        <source>The value does not have the type that its tag names.</source>
        <translation>Der Wert hat nicht den Typ, den sein Tag nennt.</translation>
    </message>
    <message>
        <source>Remove the tag.</source>
        <translation>Entfernen Sie den Tag.</translation>
    </message>
    <message>
        <source>A map or a list stands where a key belongs, as it does with an unquoted {{ … }}.</source>
        <translation>Eine Map oder Liste steht anstelle eines Schlüssels, etwa bei {{ … }} ohne Anführungszeichen.</translation>
    </message>
    <message>
        <source>Put the whole value in quotes. Helm does not expand templates in values files.</source>
        <translation>Setzen Sie den ganzen Wert in Anführungszeichen. Helm löst in Wertedateien keine Templates auf.</translation>
    </message>
    <message>
        <source>A key cannot be null.</source>
        <translation>Ein Schlüssel darf nicht null sein.</translation>
    </message>
    <message>
        <source>Name the key, or quote it.</source>
        <translation>Benennen Sie den Schlüssel oder setzen Sie ihn in Anführungszeichen.</translation>
    </message>
    <message>
        <source>The merge key &lt;&lt; takes a map or a list of maps.</source>
        <translation>Der Merge-Schlüssel &lt;&lt; verlangt eine Map oder eine Liste von Maps.</translation>
    </message>
    <message>
        <source>Point it at an anchored map.</source>
        <translation>Verweisen Sie damit auf eine Map mit Anker.</translation>
    </message>
    <message>
        <source>The top level is %1, but Helm needs a map of keys.</source>
        <translation>Die oberste Ebene ist %1, aber Helm braucht eine Map mit Schlüsseln.</translation>
    </message>
    <message>
        <source>Start each line with a key, a colon and a space, such as “global: ”.</source>
        <translation>Beginnen Sie jede Zeile mit Schlüssel, Doppelpunkt und Leerzeichen, etwa „global: “.</translation>
    </message>
    <message>
        <source>Check, preview and deploy values for the Anyscale operator&apos;s Helm chart.</source>
        <translation>Werte für das Helm-Chart des Anyscale-Operators prüfen, in der Vorschau ansehen und bereitstellen.</translation>
    </message>
    <message>
        <source>Nothing was changed: there is no terminal to ask at.</source>
        <translation>Es wurde nichts geändert: Für die Rückfrage fehlt ein Terminal.</translation>
    </message>
    <message>
        <source>Add --yes to go ahead.</source>
        <translation>Ergänzen Sie --yes, um fortzufahren.</translation>
    </message>
    <message>
        <source>Nothing was changed.</source>
        <translation>Es wurde nichts geändert.</translation>
    </message>
    <message>
        <source>Go ahead without asking.</source>
        <translation>Ohne Rückfrage fortfahren.</translation>
    </message>
    <message>
        <source>Type %1 to go ahead:</source>
        <translation>Geben Sie zum Fortfahren %1 ein:</translation>
    </message>
    <message>
        <source>Results go to standard output, progress and failures to standard error. Secrets are masked. Text follows the system&apos;s language; JSON and SARIF never do.</source>
        <translation>Ergebnisse gehen an die Standardausgabe, Fortschritt und Fehler an die Standardfehlerausgabe. Secrets werden maskiert. Text folgt der Systemsprache, JSON und SARIF nie.</translation>
    </message>
    <message>
        <source>Done, perhaps with warnings.</source>
        <translation>Fertig, eventuell mit Warnungen.</translation>
    </message>
    <message>
        <source>Errors were found, or the operation failed.</source>
        <translation>Es wurden Fehler gefunden, oder der Vorgang ist fehlgeschlagen.</translation>
    </message>
    <message>
        <source>Wrong usage, or a file cannot be opened.</source>
        <translation>Falscher Aufruf, oder eine Datei lässt sich nicht öffnen.</translation>
    </message>
    <message>
        <source>drift found a difference.</source>
        <translation>drift hat einen Unterschied gefunden.</translation>
    </message>
    <message>
        <source>Print the completion script for %1.</source>
        <translation>Das Vervollständigungsskript für %1 ausgeben.</translation>
    </message>
    <message>
        <source>Print the manual page, for man.</source>
        <translation>Die Handbuchseite für man ausgeben.</translation>
    </message>
    <message>
        <source>A chart for Helm to render, in place of the built-in rules.</source>
        <translation>Ein Chart, das Helm rendert, anstelle der eingebauten Regeln.</translation>
    </message>
    <message>
        <source>note: Secrets are masked in this report.</source>
        <translation>Hinweis: Secrets sind in diesem Bericht maskiert.</translation>
    </message>
    <message>
        <source>Standard input can be read only once.</source>
        <translation>Die Standardeingabe lässt sich nur einmal lesen.</translation>
    </message>
    <message>
        <source>The earlier values: a file for each layer, or a project file.</source>
        <translation>Die früheren Werte: eine Datei pro Ebene oder eine Projektdatei.</translation>
    </message>
    <message>
        <source>As --set, for the earlier values.</source>
        <translation>Wie --set, für die früheren Werte.</translation>
    </message>
    <message>
        <source>The chart&apos;s version for the earlier values, if it is another.</source>
        <translation>Die Chart-Version für die früheren Werte, falls sie abweicht.</translation>
    </message>
    <message>
        <source>One HTML file, or Markdown for a pull request (the default).</source>
        <translation>Eine HTML-Datei oder Markdown für einen Pull-Request (Standard).</translation>
    </message>
    <message>
        <source>Say what changes from other values to these, by effect.</source>
        <translation>Zeigen, was sich von anderen Werten zu diesen in der Wirkung ändert.</translation>
    </message>
    <message>
        <source>The kubeconfig. KUBECONFIG or ~/.kube/config otherwise.</source>
        <translation>Die Kubeconfig. Sonst KUBECONFIG oder ~/.kube/config.</translation>
    </message>
    <message>
        <source>The kubeconfig&apos;s context. The current one otherwise.</source>
        <translation>Der Kontext der Kubeconfig. Sonst der aktuelle.</translation>
    </message>
    <message>
        <source>The release&apos;s namespace. anyscale-operator otherwise.</source>
        <translation>Der Namespace des Release. Sonst anyscale-operator.</translation>
    </message>
    <message>
        <source>The release&apos;s name. anyscale-operator otherwise.</source>
        <translation>Der Name des Release. Sonst anyscale-operator.</translation>
    </message>
    <message>
        <source>helm, or aks-extension.</source>
        <translation>helm oder aks-extension.</translation>
    </message>
    <message>
        <source>How long one request to the cluster may take. 30s otherwise.</source>
        <translation>Wie lange eine Anfrage an den Cluster dauern darf. Sonst 30s.</translation>
    </message>
    <message>
        <source>Context %1 (%2)</source>
        <translation>Kontext %1 (%2)</translation>
    </message>
    <message>
        <source>--%1 needs a duration such as 90s or 5m.</source>
        <translation>--%1 braucht eine Zeitspanne wie 90s oder 5m.</translation>
    </message>
    <message>
        <source>The target needs a kind.</source>
        <translation>Das Ziel braucht ein „kind“.</translation>
    </message>
    <message>
        <source>“%1” is not the name of a namespace.</source>
        <translation>„%1“ ist kein gültiger Namespace-Name.</translation>
    </message>
    <message>
        <source>“%1” is not the name of a release.</source>
        <translation>„%1“ ist kein gültiger Release-Name.</translation>
    </message>
    <message>
        <source>Only this chart gives the instance type %1.</source>
        <translation>Nur dieses Chart liefert den Instanztyp %1.</translation>
    </message>
    <message>
        <source>Only the built-in rules give the instance type %1.</source>
        <translation>Nur die eingebauten Regeln liefern den Instanztyp %1.</translation>
    </message>
    <message>
        <source>This chart and the built-in rules differ on the instance type %1.</source>
        <translation>Dieses Chart und die eingebauten Regeln unterscheiden sich beim Instanztyp %1.</translation>
    </message>
    <message>
        <source>Only this chart gives this %1 patch: %2.</source>
        <translation>Nur dieses Chart liefert diesen %1-Patch: %2.</translation>
    </message>
    <message>
        <source>Only the built-in rules give this %1 patch: %2.</source>
        <translation>Nur die eingebauten Regeln liefern diesen %1-Patch: %2.</translation>
    </message>
    <message>
        <source>This chart puts the patches in another order than the built-in rules do.</source>
        <translation>Dieses Chart ordnet die Patches anders als die eingebauten Regeln.</translation>
    </message>
    <message numerus="yes">
        <source>And %n more.</source>
        <translation>
            <numerusform>Und %n weiterer.</numerusform>
            <numerusform>Und %n weitere.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is not among the defaults of this chart, so it may be ignored.</source>
        <translation>%1 gehört nicht zu den Standardwerten dieses Charts und wird womöglich ignoriert.</translation>
    </message>
    <message>
        <source>the chart&apos;s defaults</source>
        <translation>Standardwerte des Charts</translation>
    </message>
    <message>
        <source>Helm would refuse these values. %1</source>
        <translation>Helm würde diese Werte ablehnen. %1</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>Hinzugefügt</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>Entfernt</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>Geändert</translation>
    </message>
    <message>
        <source>No change</source>
        <translation>Keine Änderung</translation>
    </message>
    <message numerus="yes">
        <source>%n change(s)</source>
        <translation>
            <numerusform>%n Änderung</numerusform>
            <numerusform>%n Änderungen</numerusform>
        </translation>
    </message>
    <message>
        <source>No changes: both sets of values have the same effect.</source>
        <translation>Keine Änderungen: Beide Wertesätze haben dieselbe Wirkung.</translation>
    </message>
    <message numerus="yes">
        <source>The values differ in effect, with %n change(s).</source>
        <translation>
            <numerusform>Die Werte wirken unterschiedlich: %n Änderung.</numerusform>
            <numerusform>Die Werte wirken unterschiedlich: %n Änderungen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Before: %1</source>
        <translation>Vorher: %1</translation>
    </message>
    <message>
        <source>After: %1</source>
        <translation>Nachher: %1</translation>
    </message>
    <message numerus="yes">
        <source>After the change, the values have %n error(s).</source>
        <translation>
            <numerusform>Nach der Änderung haben die Werte %n Fehler.</numerusform>
            <numerusform>Nach der Änderung haben die Werte %n Fehler.</numerusform>
        </translation>
    </message>
    <message>
        <source>pinned to a zone</source>
        <translation>an eine Zone gebunden</translation>
    </message>
    <message>
        <source>on-demand</source>
        <translation>On-Demand</translation>
    </message>
    <message>
        <source>spot</source>
        <translation>Spot</translation>
    </message>
    <message>
        <source>head</source>
        <translation>Head</translation>
    </message>
    <message>
        <source>worker</source>
        <translation>Worker</translation>
    </message>
    <message>
        <source>on-demand head</source>
        <translation>On-Demand-Head</translation>
    </message>
    <message>
        <source>on-demand worker</source>
        <translation>On-Demand-Worker</translation>
    </message>
    <message>
        <source>spot head</source>
        <translation>Spot-Head</translation>
    </message>
    <message>
        <source>spot worker</source>
        <translation>Spot-Worker</translation>
    </message>
    <message>
        <source>Created.</source>
        <translation>Wird erstellt.</translation>
    </message>
    <message>
        <source>Not created. %1</source>
        <translation>Wird nicht erstellt. %1</translation>
    </message>
    <message>
        <source>All instance types</source>
        <translation>Alle Instanztypen</translation>
    </message>
    <message>
        <source>Pods</source>
        <translation>Pods</translation>
    </message>
    <message>
        <source>Pods of</source>
        <translation>Pods von</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Feld</translation>
    </message>
    <message>
        <source>Ingresses, services and routes</source>
        <translation>Ingresses, Services und Routen</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>Objekt</translation>
    </message>
    <message>
        <source>Does not fit. %1</source>
        <translation>Passt nicht. %1</translation>
    </message>
    <message numerus="yes">
        <source>Fits, with %n pod(s) on a node.</source>
        <translation>
            <numerusform>Passt, mit %n Pod pro Knoten.</numerusform>
            <numerusform>Passt, mit %n Pods pro Knoten.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Probably fits, with %n pod(s) on a node.</source>
        <translation>
            <numerusform>Passt vermutlich, mit %n Pod pro Knoten.</numerusform>
            <numerusform>Passt vermutlich, mit %n Pods pro Knoten.</numerusform>
        </translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Vorher</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Nachher</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Befunde</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Regel</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Ort</translation>
    </message>
    <message>
        <source>Instance types</source>
        <translation>Instanztypen</translation>
    </message>
    <message>
        <source>Fit on node pools</source>
        <translation>Eignung der Knotenpools</translation>
    </message>
    <message>
        <source>Pool</source>
        <translation>Pool</translation>
    </message>
    <message>
        <source>Not compared, because no node pools are known</source>
        <translation>Nicht verglichen, da keine Knotenpools bekannt sind</translation>
    </message>
    <message>
        <source>Fits no pool.</source>
        <translation>Passt in keinen Pool.</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>Einstellung</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>Other keys of this chart</source>
        <translation>Weitere Schlüssel dieses Charts</translation>
    </message>
    <message>
        <source>The files have changed on disk since. See the Compare page before you save.</source>
        <translation>Die Dateien wurden seitdem auf dem Datenträger geändert. Sehen Sie vor dem Speichern auf der Seite „Vergleich“ nach.</translation>
    </message>
    <message>
        <source>Podwright keeps no copy of a secret, so at least one has to be entered again.</source>
        <translation>Podwright bewahrt keine Kopien von Secrets auf, daher muss mindestens eines neu eingegeben werden.</translation>
    </message>
    <message>
        <source>What changes</source>
        <translation>Was sich ändert</translation>
    </message>
    <message>
        <source>Made by Podwright %1. The operator&apos;s objects before patching are a model; the patches are exact.</source>
        <translation>Erstellt mit Podwright %1. Die Objekte des Operators vor dem Patchen sind ein Modell; die Patches sind exakt.</translation>
    </message>
    <message>
        <source>%1, with chart %2</source>
        <translation>%1, mit Chart %2</translation>
    </message>
    <message numerus="yes">
        <source>%1 did not answer within %n second(s).</source>
        <translation>
            <numerusform>%1 hat nicht innerhalb von %n Sekunde geantwortet.</numerusform>
            <numerusform>%1 hat nicht innerhalb von %n Sekunden geantwortet.</numerusform>
        </translation>
    </message>
    <message>
        <source>Check the network, the VPN and the proxy, and try again.</source>
        <translation>Prüfen Sie Netzwerk, VPN und Proxy und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>The certificate of %1 is not trusted (%2).</source>
        <translation>Das Zertifikat von %1 ist nicht vertrauenswürdig (%2).</translation>
    </message>
    <message>
        <source>Check that the certificate authority belongs to this server.</source>
        <translation>Prüfen Sie, ob die Zertifizierungsstelle zu diesem Server gehört.</translation>
    </message>
    <message>
        <source>No TLS connection to %1 could be made (%2).</source>
        <translation>Es kam keine TLS-Verbindung zu %1 zustande (%2).</translation>
    </message>
    <message>
        <source>Check the address and the certificates.</source>
        <translation>Prüfen Sie die Adresse und die Zertifikate.</translation>
    </message>
    <message>
        <source>Cannot connect to %1 (%2).</source>
        <translation>Keine Verbindung zu %1 möglich (%2).</translation>
    </message>
    <message>
        <source>Check that it is running, and the address, the VPN and the proxy.</source>
        <translation>Prüfen Sie, ob der Server läuft, sowie Adresse, VPN und Proxy.</translation>
    </message>
    <message>
        <source>The connection to %1 broke (%2).</source>
        <translation>Die Verbindung zu %1 ist abgebrochen (%2).</translation>
    </message>
    <message>
        <source>Try again.</source>
        <translation>Versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>The program %1 was not found.</source>
        <translation>Das Programm %1 wurde nicht gefunden.</translation>
    </message>
    <message>
        <source>Install it, or add its folder to PATH.</source>
        <translation>Installieren Sie es oder nehmen Sie seinen Ordner in PATH auf.</translation>
    </message>
    <message>
        <source>%1 cannot be started: %2</source>
        <translation>%1 lässt sich nicht starten: %2</translation>
    </message>
    <message>
        <source>%1 did not finish in time.</source>
        <translation>%1 wurde nicht rechtzeitig fertig.</translation>
    </message>
    <message>
        <source>%1 failed with status %2.</source>
        <translation>%1 ist mit Status %2 fehlgeschlagen.</translation>
    </message>
    <message>
        <source>%1 failed: %2</source>
        <translation>%1 ist fehlgeschlagen: %2</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Abgebrochen.</translation>
    </message>
    <message>
        <source>%1 cannot be copied: %2</source>
        <translation>%1 lässt sich nicht kopieren: %2</translation>
    </message>
    <message>
        <source>There is no chart at %1.</source>
        <translation>Unter %1 liegt kein Chart.</translation>
    </message>
    <message>
        <source>Name a folder with a Chart.yaml, an archive, or a reference such as %1.</source>
        <translation>Geben Sie einen Ordner mit Chart.yaml, ein Archiv oder eine Referenz wie %1 an.</translation>
    </message>
    <message>
        <source>No temporary folder can be made: %1</source>
        <translation>Es lässt sich kein temporärer Ordner anlegen: %1</translation>
    </message>
    <message>
        <source>Fetching the chart %1…</source>
        <translation>Chart %1 wird geladen…</translation>
    </message>
    <message>
        <source>The chart %1 renders no ConfigMap with instance_types.yaml or patches.yaml.</source>
        <translation>Das Chart %1 rendert keine ConfigMap mit instance_types.yaml oder patches.yaml.</translation>
    </message>
    <message>
        <source>Name the Anyscale operator&apos;s chart.</source>
        <translation>Geben Sie das Chart des Anyscale-Operators an.</translation>
    </message>
    <message>
        <source>The chart renders a %1 that the operator cannot read.</source>
        <translation>Das Chart rendert eine %1, die der Operator nicht lesen kann.</translation>
    </message>
    <message>
        <source>%1 is not Helm 3 or 4.</source>
        <translation>%1 ist nicht Helm 3 oder 4.</translation>
    </message>
    <message>
        <source>Install Helm 3 or 4 and put it in PATH, or name it in PODWRIGHT_HELM.</source>
        <translation>Installieren Sie Helm 3 oder 4 im PATH oder geben Sie es in PODWRIGHT_HELM an.</translation>
    </message>
    <message>
        <source>Line %1 of the release&apos;s manifest cannot be read.</source>
        <translation>Zeile %1 des Release-Manifests ist nicht lesbar.</translation>
    </message>
    <message>
        <source>The cluster does not accept the credentials of “%1” (401 Unauthorized).</source>
        <translation>Der Cluster akzeptiert die Zugangsdaten von „%1“ nicht (401 Unauthorized).</translation>
    </message>
    <message>
        <source>The token may have expired: sign in again, or fetch a new kubeconfig.</source>
        <translation>Das Token ist womöglich abgelaufen: Melden Sie sich erneut an oder holen Sie eine neue Kubeconfig.</translation>
    </message>
    <message>
        <source>The cluster refuses: %1.</source>
        <translation>Der Cluster lehnt ab: %1.</translation>
    </message>
    <message>
        <source>Ask its administrator for this right, or use another context.</source>
        <translation>Bitten Sie den Administrator um dieses Recht oder verwenden Sie einen anderen Kontext.</translation>
    </message>
    <message>
        <source>The cluster answers: %1.</source>
        <translation>Der Cluster antwortet: %1.</translation>
    </message>
    <message>
        <source>The cluster keeps answering 429, too many requests.</source>
        <translation>Der Cluster antwortet weiterhin mit 429, zu viele Anfragen.</translation>
    </message>
    <message>
        <source>Wait a minute, and try again.</source>
        <translation>Warten Sie eine Minute und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>The cluster is busy; trying again.</source>
        <translation>Der Cluster ist ausgelastet; neuer Versuch.</translation>
    </message>
    <message>
        <source>%1 does not answer as a Kubernetes API server does.</source>
        <translation>%1 antwortet nicht wie ein Kubernetes-API-Server.</translation>
    </message>
    <message>
        <source>Check the address and the proxy.</source>
        <translation>Prüfen Sie die Adresse und den Proxy.</translation>
    </message>
    <message>
        <source>%1 is not PEM in base64.</source>
        <translation>%1 ist kein PEM in Base64.</translation>
    </message>
    <message>
        <source>There is no kubeconfig at %1.</source>
        <translation>Unter %1 liegt keine Kubeconfig.</translation>
    </message>
    <message>
        <source>Get one from your cloud, as az aks get-credentials does, or name the file.</source>
        <translation>Holen Sie eine aus Ihrer Cloud, etwa mit az aks get-credentials, oder geben Sie die Datei an.</translation>
    </message>
    <message>
        <source>The kubeconfig %1 is not valid YAML.</source>
        <translation>Die Kubeconfig %1 ist kein gültiges YAML.</translation>
    </message>
    <message>
        <source>The kubeconfig has no current context.</source>
        <translation>Die Kubeconfig hat keinen aktuellen Kontext.</translation>
    </message>
    <message>
        <source>The kubeconfig has no context “%1”.</source>
        <translation>Die Kubeconfig hat keinen Kontext „%1“.</translation>
    </message>
    <message>
        <source>The context “%1” names no cluster with a server.</source>
        <translation>Der Kontext „%1“ nennt keinen Cluster mit Server.</translation>
    </message>
    <message>
        <source>The context “%1” signs in through an auth-provider.</source>
        <translation>Der Kontext „%1“ meldet sich über einen auth-provider an.</translation>
    </message>
    <message>
        <source>Change it to an exec plugin, as kubelogin convert-kubeconfig does.</source>
        <translation>Stellen Sie ihn auf ein exec-Plugin um, etwa mit kubelogin convert-kubeconfig.</translation>
    </message>
    <message>
        <source>Signing in to “%1” failed. %2</source>
        <translation>Die Anmeldung bei „%1“ ist fehlgeschlagen. %2</translation>
    </message>
    <message>
        <source>Sign in to your cloud in a terminal, and try again.</source>
        <translation>Melden Sie sich in einem Terminal bei Ihrer Cloud an und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>%1 did not print an ExecCredential of version %2.</source>
        <translation>%1 hat kein ExecCredential der Version %2 ausgegeben.</translation>
    </message>
    <message>
        <source>Creating the namespace %1…</source>
        <translation>Namespace %1 wird erstellt…</translation>
    </message>
    <message>
        <source>The project has no such cloud resource.</source>
        <translation>Das Projekt hat keine solche Cloud-Ressource.</translation>
    </message>
    <message>
        <source>The project has several cloud resources.</source>
        <translation>Das Projekt hat mehrere Cloud-Ressourcen.</translation>
    </message>
    <message>
        <source>Choose one with --name.</source>
        <translation>Wählen Sie eine mit --name.</translation>
    </message>
    <message>
        <source>Azure Resource Manager&apos;s address, if not the public cloud&apos;s.</source>
        <translation>Die Adresse des Azure Resource Manager, falls nicht die der öffentlichen Cloud.</translation>
    </message>
    <message>
        <source>az, device-code or service-principal. The secret comes from AZURE_CLIENT_SECRET.</source>
        <translation>az, device-code oder service-principal. Das Secret stammt aus AZURE_CLIENT_SECRET.</translation>
    </message>
    <message>
        <source>The tenant to sign in to. AZURE_TENANT_ID otherwise.</source>
        <translation>Der Mandant für die Anmeldung. Sonst AZURE_TENANT_ID.</translation>
    </message>
    <message>
        <source>The app to sign in as. AZURE_CLIENT_ID otherwise.</source>
        <translation>Die App für die Anmeldung. Sonst AZURE_CLIENT_ID.</translation>
    </message>
    <message>
        <source>Microsoft Entra&apos;s address. AZURE_AUTHORITY_HOST otherwise.</source>
        <translation>Die Adresse von Microsoft Entra. Sonst AZURE_AUTHORITY_HOST.</translation>
    </message>
    <message>
        <source>Look only in this subscription.</source>
        <translation>Nur in diesem Abonnement suchen.</translation>
    </message>
    <message>
        <source>Look only in this resource group.</source>
        <translation>Nur in dieser Ressourcengruppe suchen.</translation>
    </message>
    <message>
        <source>The Anyscale cloud&apos;s ARM ID, or its name.</source>
        <translation>Die ARM-ID oder der Name der Anyscale-Cloud.</translation>
    </message>
    <message>
        <source>No cloud resource is named.</source>
        <translation>Es ist keine Cloud-Ressource angegeben.</translation>
    </message>
    <message>
        <source>cloudName is %1, but the chosen cloud is %2.</source>
        <translation>cloudName ist %1, die gewählte Cloud ist aber %2.</translation>
    </message>
    <message>
        <source>Make them the same.</source>
        <translation>Gleichen Sie beide an.</translation>
    </message>
    <message>
        <source>%1: fixed: %2 is now %3.</source>
        <translation>%1: behoben: %2 ist jetzt %3.</translation>
    </message>
    <message>
        <source>Show the head pods&apos; disruption budget.</source>
        <translation>Das Disruption-Budget der Head-Pods anzeigen.</translation>
    </message>
    <message>
        <source>Remove that budget, so that a cluster upgrade can drain nodes.</source>
        <translation>Dieses Budget entfernen, damit ein Cluster-Upgrade Knoten leeren kann.</translation>
    </message>
    <message>
        <source>Put that budget back.</source>
        <translation>Dieses Budget wiederherstellen.</translation>
    </message>
    <message>
        <source>Find an AWS load balancer&apos;s hostname and store it as the ingress address.</source>
        <translation>Den Hostnamen eines AWS-Load-Balancers ermitteln und als Ingress-Adresse speichern.</translation>
    </message>
    <message>
        <source>The ingress group. Otherwise the one that the patches set.</source>
        <translation>Die Ingress-Gruppe. Sonst die, die die Patches setzen.</translation>
    </message>
    <message>
        <source>The load balancer is internal.</source>
        <translation>Der Load Balancer ist intern.</translation>
    </message>
    <message>
        <source>How long to wait. 5m otherwise.</source>
        <translation>Wie lange gewartet wird. Sonst 5m.</translation>
    </message>
    <message>
        <source>There are no values to deploy.</source>
        <translation>Es gibt keine Werte zum Bereitstellen.</translation>
    </message>
    <message>
        <source>The values or the extension are not those that the plan was made for.</source>
        <translation>Der Plan wurde für andere Werte oder eine andere Erweiterung erstellt.</translation>
    </message>
    <message>
        <source>Make a new plan.</source>
        <translation>Erstellen Sie einen neuen Plan.</translation>
    </message>
    <message>
        <source>No AKS cluster is named.</source>
        <translation>Es ist kein AKS-Cluster angegeben.</translation>
    </message>
    <message>
        <source>Give its ARM ID or its name with --aks-cluster.</source>
        <translation>Geben Sie seine ARM-ID oder seinen Namen mit --aks-cluster an.</translation>
    </message>
    <message>
        <source>For the AKS extension: the cluster&apos;s ARM ID, or its name.</source>
        <translation>Für die AKS-Erweiterung: die ARM-ID oder der Name des Clusters.</translation>
    </message>
    <message>
        <source>Pin the extension to this version, or auto.</source>
        <translation>Die Erweiterung auf diese Version fixieren, oder auto.</translation>
    </message>
    <message>
        <source>The extension&apos;s release train. stable at first.</source>
        <translation>Der Release-Train der Erweiterung. Anfangs stable.</translation>
    </message>
    <message>
        <source>From the release&apos;s values to these</source>
        <translation>Von den Werten des Release zu diesen</translation>
    </message>
    <message>
        <source>%1 is written. Deploy it to make the release agree.</source>
        <translation>%1 ist geschrieben. Stellen Sie die Datei bereit, um das Release anzugleichen.</translation>
    </message>
    <message>
        <source>List the release&apos;s revisions.</source>
        <translation>Die Revisionen des Release auflisten.</translation>
    </message>
    <message>
        <source>Show the release, the operator&apos;s health and Pending pods.</source>
        <translation>Release, Zustand des Operators und Pending-Pods anzeigen.</translation>
    </message>
    <message>
        <source>Write the direct edits into the last values file.</source>
        <translation>Die direkten Änderungen in die letzte Wertedatei schreiben.</translation>
    </message>
    <message>
        <source>Print the cluster&apos;s nodes as a pools file.</source>
        <translation>Die Knoten des Clusters als Pool-Datei ausgeben.</translation>
    </message>
    <message>
        <source>There is no values file to write to.</source>
        <translation>Es gibt keine Wertedatei zum Schreiben.</translation>
    </message>
    <message>
        <source>No chart is named, and a deployment never assumes one.</source>
        <translation>Es ist kein Chart angegeben, und eine Bereitstellung wählt nie selbst eines.</translation>
    </message>
    <message>
        <source>Add --chart PATH|REF or --chart-version VERSION.</source>
        <translation>Ergänzen Sie --chart PATH|REF oder --chart-version VERSION.</translation>
    </message>
    <message>
        <source>Done. The release is at revision %1.</source>
        <translation>Fertig. Das Release steht auf Revision %1.</translation>
    </message>
    <message>
        <source>Done.</source>
        <translation>Fertig.</translation>
    </message>
    <message>
        <source>--strict refuses values with findings. %1</source>
        <translation>--strict lehnt Werte mit Befunden ab. %1</translation>
    </message>
    <message>
        <source>“%1” is not a revision.</source>
        <translation>„%1“ ist keine Revision.</translation>
    </message>
    <message>
        <source>podwright-cli history lists them.</source>
        <translation>podwright-cli history listet sie auf.</translation>
    </message>
    <message>
        <source>Go on although Flux, Argo CD or the AKS extension manages the release.</source>
        <translation>Fortfahren, obwohl Flux, Argo CD oder die AKS-Erweiterung das Release verwaltet.</translation>
    </message>
    <message>
        <source>Also send the previewed pods and ingresses to the cluster as a dry run.</source>
        <translation>Auch die Pods und Ingresses der Vorschau als Probelauf an den Cluster senden.</translation>
    </message>
    <message>
        <source>Do not wait until the operator is Ready.</source>
        <translation>Nicht warten, bis der Operator Ready ist.</translation>
    </message>
    <message>
        <source>Show what a deploy would change: values, manifests and pods.</source>
        <translation>Zeigen, was eine Bereitstellung ändern würde: Werte, Manifeste und Pods.</translation>
    </message>
    <message>
        <source>Save the plan for deploy --plan.</source>
        <translation>Den Plan für deploy --plan speichern.</translation>
    </message>
    <message>
        <source>Install or upgrade the operator, after showing the plan.</source>
        <translation>Den Plan zeigen, dann den Operator installieren oder aktualisieren.</translation>
    </message>
    <message>
        <source>Apply this saved plan, unless it is stale.</source>
        <translation>Diesen gespeicherten Plan anwenden, sofern er nicht veraltet ist.</translation>
    </message>
    <message>
        <source>Write the two ConfigMaps directly. The next deploy replaces that.</source>
        <translation>Die beiden ConfigMaps direkt schreiben. Die nächste Bereitstellung ersetzt das.</translation>
    </message>
    <message>
        <source>Go back to an earlier revision, the previous one by default.</source>
        <translation>Zu einer früheren Revision zurückkehren, standardmäßig zur vorherigen.</translation>
    </message>
    <message>
        <source>Remove the operator&apos;s release.</source>
        <translation>Das Release des Operators entfernen.</translation>
    </message>
    <message>
        <source>The folder %1 cannot be made.</source>
        <translation>Der Ordner %1 lässt sich nicht anlegen.</translation>
    </message>
    <message>
        <source>CLOUD</source>
        <translation>CLOUD</translation>
    </message>
    <message>
        <source>NAME</source>
        <translation>NAME</translation>
    </message>
    <message>
        <source>PROVIDER</source>
        <translation>ANBIETER</translation>
    </message>
    <message>
        <source>REGION</source>
        <translation>REGION</translation>
    </message>
    <message>
        <source>STATE</source>
        <translation>ZUSTAND</translation>
    </message>
    <message>
        <source>ID</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>To delete and recreate it, run resource create --recreate.</source>
        <translation>Zum Löschen und Neuerstellen führen Sie resource create --recreate aus.</translation>
    </message>
    <message>
        <source>Its ID, provider and identity go into %1.</source>
        <translation>ID, Anbieter und Identität werden in %1 eingetragen.</translation>
    </message>
    <message>
        <source>%1 has the ID %2.</source>
        <translation>%1 hat die ID %2.</translation>
    </message>
    <message>
        <source>%1 (%2) will be deleted from %3.</source>
        <translation>%1 (%2) wird aus %3 gelöscht.</translation>
    </message>
    <message>
        <source>%1 is deleted.</source>
        <translation>%1 ist gelöscht.</translation>
    </message>
    <message>
        <source>%1 does not exist, so there is nothing to delete.</source>
        <translation>%1 existiert nicht, es gibt also nichts zu löschen.</translation>
    </message>
    <message>
        <source>How long to wait for the outcome.</source>
        <translation>Wie lange auf das Ergebnis gewartet wird.</translation>
    </message>
    <message>
        <source>Write files into this folder: the first four formats, or the chosen one.</source>
        <translation>Dateien in diesen Ordner schreiben: die ersten vier Formate oder das gewählte.</translation>
    </message>
    <message>
        <source>The cldrsrc_ ID, for the values and the gateway.</source>
        <translation>Die cldrsrc_-ID, für die Werte und das Gateway.</translation>
    </message>
    <message>
        <source>Delete the resource first if it exists with other fields.</source>
        <translation>Die Ressource zuerst löschen, falls sie mit anderen Feldern existiert.</translation>
    </message>
    <message>
        <source>List the cloud resources in Azure.</source>
        <translation>Die Cloud-Ressourcen in Azure auflisten.</translation>
    </message>
    <message>
        <source>Delete a cloud resource.</source>
        <translation>Eine Cloud-Ressource löschen.</translation>
    </message>
    <message>
        <source>The gateway&apos;s name and address go into %1.</source>
        <translation>Name und Adresse des Gateways werden in %1 eingetragen.</translation>
    </message>
    <message>
        <source>The gateway has the address %1.</source>
        <translation>Das Gateway hat die Adresse %1.</translation>
    </message>
    <message>
        <source>The rules are written. Reload the console with a hard refresh.</source>
        <translation>Die Regeln sind geschrieben. Laden Sie die Konsole ohne Cache neu.</translation>
    </message>
    <message>
        <source>%1 has passed.</source>
        <translation>%1 hat die Prüfung bestanden.</translation>
    </message>
    <message>
        <source>--submit needs --out FILE.</source>
        <translation>--submit braucht --out FILE.</translation>
    </message>
    <message>
        <source>The job is submitted.</source>
        <translation>Der Job ist eingereicht.</translation>
    </message>
    <message>
        <source>Only check the hostnames and certificates of the gateway that is there.</source>
        <translation>Nur Hostnamen und Zertifikate des vorhandenen Gateways prüfen.</translation>
    </message>
    <message>
        <source>Give the load balancer a private address.</source>
        <translation>Dem Load Balancer eine private Adresse geben.</translation>
    </message>
    <message>
        <source>Envoy Gateway&apos;s chart, such as a mirror&apos;s.</source>
        <translation>Das Chart von Envoy Gateway, etwa von einem Mirror.</translation>
    </message>
    <message>
        <source>That chart&apos;s version.</source>
        <translation>Die Version dieses Charts.</translation>
    </message>
    <message>
        <source>Install the gateway, and put its address into the last values file.</source>
        <translation>Das Gateway installieren und seine Adresse in die letzte Wertedatei eintragen.</translation>
    </message>
    <message>
        <source>Let Anyscale&apos;s console read the bucket, keeping its other rules.</source>
        <translation>Der Anyscale-Konsole das Lesen des Buckets erlauben; andere Regeln bleiben erhalten.</translation>
    </message>
    <message>
        <source>Also launch a real workspace.</source>
        <translation>Auch einen echten Workspace starten.</translation>
    </message>
    <message>
        <source>Check the operator&apos;s pods, and run anyscale cloud verify.</source>
        <translation>Die Pods des Operators prüfen und anyscale cloud verify ausführen.</translation>
    </message>
    <message>
        <source>Another resource to try, in this order.</source>
        <translation>Eine weitere Ressource zum Ausweichen, in dieser Reihenfolge.</translation>
    </message>
    <message>
        <source>The head node&apos;s instance type.</source>
        <translation>Der Instanztyp des Head-Knotens.</translation>
    </message>
    <message>
        <source>The workers&apos; instance type.</source>
        <translation>Der Instanztyp der Worker.</translation>
    </message>
    <message>
        <source>What the job runs.</source>
        <translation>Was der Job ausführt.</translation>
    </message>
    <message>
        <source>Write the job to this file.</source>
        <translation>Den Job in diese Datei schreiben.</translation>
    </message>
    <message>
        <source>Submit it through the anyscale program.</source>
        <translation>Ihn über das Programm anyscale einreichen.</translation>
    </message>
    <message>
        <source>Write a job.yaml that runs on a cloud resource.</source>
        <translation>Eine job.yaml schreiben, die auf einer Cloud-Ressource läuft.</translation>
    </message>
    <message>
        <source>%1 is not set, so the operator cannot present the resource&apos;s anyscaleOperatorIamIdentity.</source>
        <translation>%1 ist nicht gesetzt, daher kann sich der Operator nicht mit der anyscaleOperatorIamIdentity der Ressource ausweisen.</translation>
    </message>
    <message>
        <source>%1 and the resource&apos;s anyscaleOperatorIamIdentity are both %2, so one is wrong. The operator takes the managed identity&apos;s client ID, and the resource its principal ID.</source>
        <translation>%1 und anyscaleOperatorIamIdentity der Ressource sind beide %2, also ist eines falsch. Der Operator braucht die Client-ID der verwalteten Identität, die Ressource deren Prinzipal-ID.</translation>
    </message>
    <message>
        <source>%1 is %2, but the client ID of the resource&apos;s managed identity is %3.</source>
        <translation>%1 ist %2, aber die verwaltete Identität der Ressource hat die Client-ID %3.</translation>
    </message>
    <message>
        <source>%1 is %2, but the resource&apos;s anyscaleOperatorIamIdentity is %3, so the operator cannot register. Make them the same.</source>
        <translation>%1 ist %2, aber anyscaleOperatorIamIdentity der Ressource ist %3, daher kann sich der Operator nicht registrieren. Gleichen Sie beide an.</translation>
    </message>
    <message>
        <source>The resource is in a cloud on Azure, so %1 must be %2. No other control plane knows it.</source>
        <translation>Die Ressource gehört zu einer Cloud auf Azure, daher muss %1 %2 sein. Keine andere Control Plane kennt sie.</translation>
    </message>
    <message>
        <source>%1 is %2, but the resource&apos;s region is %3. Both name where the cluster runs.</source>
        <translation>%1 ist %2, aber die Region der Ressource ist %3. Beide geben an, wo der Cluster läuft.</translation>
    </message>
    <message>
        <source>%1 is %2, but the resource %3 has the ID %4.</source>
        <translation>%1 ist %2, aber die Ressource %3 hat die ID %4.</translation>
    </message>
    <message>
        <source>%1 is %2, but the resource&apos;s provider is %3, so the operator cannot register as it. Set it to %4, with that provider&apos;s identity.</source>
        <translation>%1 ist %2, aber der Anbieter der Ressource ist %3, daher kann sich der Operator nicht als diese registrieren. Setzen Sie den Wert auf %4, mit der Identität dieses Anbieters.</translation>
    </message>
    <message>
        <source>“%1” is not a taint such as sku=gpu:NoSchedule.</source>
        <translation>„%1“ ist kein Taint wie sku=gpu:NoSchedule.</translation>
    </message>
    <message>
        <source>%1 cannot be a label. %2</source>
        <translation>%1 ist kein gültiges Label. %2</translation>
    </message>
    <message>
        <source>“%1” cannot name a tag. A name has none of &lt; &gt; % &amp; \ ? and /.</source>
        <translation>„%1“ ist kein gültiger Tag-Name. Nicht erlaubt sind &lt; &gt; % &amp; \ ? und /.</translation>
    </message>
    <message>
        <source>A pool&apos;s name has up to 12 lower-case letters and digits, and starts with a letter.</source>
        <translation>Ein Pool-Name hat bis zu 12 Kleinbuchstaben und Ziffern und beginnt mit einem Buchstaben.</translation>
    </message>
    <message>
        <source>Choose a machine size.</source>
        <translation>Wählen Sie eine Maschinengröße.</translation>
    </message>
    <message>
        <source>A pool has 0 to 1000 nodes.</source>
        <translation>Ein Pool hat 0 bis 1000 Knoten.</translation>
    </message>
    <message>
        <source>The autoscaler&apos;s maximum must be above 0, and not below its minimum.</source>
        <translation>Das Maximum des Autoscalers muss über 0 liegen und darf sein Minimum nicht unterschreiten.</translation>
    </message>
    <message>
        <source>The number of nodes must lie within the autoscaler&apos;s range.</source>
        <translation>Die Knotenzahl muss im Bereich des Autoscalers liegen.</translation>
    </message>
    <message>
        <source>A system pool needs at least one node.</source>
        <translation>Ein System-Pool braucht mindestens einen Knoten.</translation>
    </message>
    <message>
        <source>This subscription cannot use %1 in the cluster&apos;s region.</source>
        <translation>Dieses Abonnement kann %1 in der Region des Clusters nicht nutzen.</translation>
    </message>
    <message>
        <source>At its largest the pool needs %1 more cores, but the quota “%2” has %3 left. Ask Azure for more.</source>
        <translation>Bei voller Größe braucht der Pool %1 weitere Kerne, aber im Kontingent „%2“ sind noch %3 frei. Beantragen Sie bei Azure mehr.</translation>
    </message>
    <message>
        <source>“%1” is not the ARM ID of a resource of the type %2.</source>
        <translation>„%1“ ist nicht die ARM-ID einer Ressource vom Typ %2.</translation>
    </message>
    <message>
        <source>It looks like /subscriptions/ID/resourceGroups/GROUP/providers/%1/NAME.</source>
        <translation>Sie sieht aus wie /subscriptions/ID/resourceGroups/GRUPPE/providers/%1/NAME.</translation>
    </message>
    <message>
        <source>The cloud&apos;s ARM ID is not known.</source>
        <translation>Die ARM-ID der Cloud ist unbekannt.</translation>
    </message>
    <message>
        <source>Sign in and pick the cloud.</source>
        <translation>Melden Sie sich an und wählen Sie die Cloud.</translation>
    </message>
    <message>
        <source>The listener %1 serves %2, but a cloud on Azure needs %3.</source>
        <translation>Der Listener %1 bedient %2, aber eine Cloud auf Azure braucht %3.</translation>
    </message>
    <message>
        <source>No HTTPS listener has the hostname %1.</source>
        <translation>Kein HTTPS-Listener hat den Hostnamen %1.</translation>
    </message>
    <message>
        <source>The listener %1 does not use this resource&apos;s certificate, %2.</source>
        <translation>Der Listener %1 verwendet nicht das Zertifikat dieser Ressource, %2.</translation>
    </message>
    <message>
        <source>The listener %1 is not on port 443.</source>
        <translation>Der Listener %1 lauscht nicht auf Port 443.</translation>
    </message>
    <message>
        <source>A job needs a name and an entrypoint.</source>
        <translation>Ein Job braucht einen Namen und einen Entrypoint.</translation>
    </message>
    <message>
        <source>A job needs at least one cloud resource, by its name.</source>
        <translation>Ein Job braucht den Namen mindestens einer Cloud-Ressource.</translation>
    </message>
    <message>
        <source>The cloud resources to fall back across must differ.</source>
        <translation>Die Cloud-Ressourcen zum Ausweichen müssen verschieden sein.</translation>
    </message>
    <message>
        <source>“%1” is not a duration such as 15m.</source>
        <translation>„%1“ ist keine Zeitspanne wie 15m.</translation>
    </message>
    <message>
        <source>%1 is “%2”. %3</source>
        <translation>%1 ist „%2“. %3</translation>
    </message>
    <message>
        <source>%1 is required. %2</source>
        <translation>%1 ist erforderlich. %2</translation>
    </message>
    <message>
        <source>%1 must be text in quotes, but it is %2.</source>
        <translation>%1 muss Text in Anführungszeichen sein, ist aber %2.</translation>
    </message>
    <message>
        <source>It starts or ends with white space.</source>
        <translation>Der Wert beginnt oder endet mit Leerraum.</translation>
    </message>
    <message>
        <source>Use up to 256 letters, digits, dashes and underscores.</source>
        <translation>Erlaubt sind bis zu 256 Buchstaben, Ziffern, Binde- und Unterstriche.</translation>
    </message>
    <message>
        <source>It is only the last segment of the cloud&apos;s ARM ID.</source>
        <translation>Gemeint ist nur das letzte Segment der ARM-ID der Cloud.</translation>
    </message>
    <message>
        <source>It is the last segment of the cloud&apos;s ARM ID.</source>
        <translation>Gemeint ist das letzte Segment der ARM-ID der Cloud.</translation>
    </message>
    <message>
        <source>It is exactly Azure, AWS, GCP or Generic.</source>
        <translation>Der Wert lautet exakt Azure, AWS, GCP oder Generic.</translation>
    </message>
    <message>
        <source>Podwright knows no such %1 region.</source>
        <translation>Podwright kennt keine solche %1-Region.</translation>
    </message>
    <message>
        <source>It is the Azure region of the cloud, such as westus2, wherever compute runs.</source>
        <translation>Gemeint ist die Azure-Region der Cloud, etwa westus2, egal wo die Workloads laufen.</translation>
    </message>
    <message>
        <source>Azure writes it in lower case, without spaces.</source>
        <translation>Azure schreibt sie klein und ohne Leerzeichen.</translation>
    </message>
    <message>
        <source>Use up to 35 lower-case letters and digits, with single dashes between them.</source>
        <translation>Erlaubt sind bis zu 35 Kleinbuchstaben und Ziffern, mit einzelnen Bindestrichen dazwischen.</translation>
    </message>
    <message>
        <source>It is not a region of %1.</source>
        <translation>Das ist keine Region von %1.</translation>
    </message>
    <message>
        <source>It is the region where the cluster runs.</source>
        <translation>Gemeint ist die Region, in der der Cluster läuft.</translation>
    </message>
    <message>
        <source>Write abfss://CONTAINER@ACCOUNT.dfs.core.windows.net or azure://CONTAINER.</source>
        <translation>Schreiben Sie abfss://CONTAINER@KONTO.dfs.core.windows.net oder azure://CONTAINER.</translation>
    </message>
    <message>
        <source>A container&apos;s name has 3 to 63 lower-case letters, digits and single dashes.</source>
        <translation>Ein Container-Name hat 3 bis 63 Kleinbuchstaben, Ziffern und einzelne Bindestriche.</translation>
    </message>
    <message>
        <source>A storage account&apos;s name has 3 to 24 lower-case letters and digits.</source>
        <translation>Der Name eines Speicherkontos hat 3 bis 24 Kleinbuchstaben und Ziffern.</translation>
    </message>
    <message>
        <source>An abfss address names the account&apos;s dfs host.</source>
        <translation>Eine abfss-Adresse nennt den dfs-Host des Kontos.</translation>
    </message>
    <message>
        <source>Write it as %1://BUCKET.</source>
        <translation>Schreiben Sie %1://BUCKET.</translation>
    </message>
    <message>
        <source>It names the bucket only, with nothing after it.</source>
        <translation>Der Wert nennt nur den Bucket, ohne etwas dahinter.</translation>
    </message>
    <message>
        <source>A bucket&apos;s name has 3 to 63 lower-case letters, digits, dots and dashes.</source>
        <translation>Ein Bucket-Name hat 3 bis 63 Kleinbuchstaben, Ziffern, Punkte und Bindestriche.</translation>
    </message>
    <message>
        <source>%1 is required on Azure. It is the storage account&apos;s blob endpoint.</source>
        <translation>%1 ist auf Azure erforderlich. Gemeint ist der Blob-Endpunkt des Speicherkontos.</translation>
    </message>
    <message>
        <source>It is a scheme and a host, with no path, query or credentials.</source>
        <translation>Der Wert besteht aus Schema und Host, ohne Pfad, Query oder Zugangsdaten.</translation>
    </message>
    <message>
        <source>%1 holds credentials or a query. %2</source>
        <translation>%1 enthält Zugangsdaten oder eine Query. %2</translation>
    </message>
    <message>
        <source>On Azure it starts with https://.</source>
        <translation>Auf Azure beginnt der Wert mit https://.</translation>
    </message>
    <message>
        <source>Azure may accept the final slash, and job logs are then lost for good.</source>
        <translation>Azure akzeptiert den Schrägstrich am Ende womöglich, und Job-Logs gehen dann endgültig verloren.</translation>
    </message>
    <message>
        <source>That is not the blob endpoint of the bucket&apos;s storage account.</source>
        <translation>Das ist nicht der Blob-Endpunkt des Speicherkontos dieses Buckets.</translation>
    </message>
    <message>
        <source>On %1, leave it empty unless the storage is S3-compatible.</source>
        <translation>Lassen Sie den Wert auf %1 leer, sofern der Speicher nicht S3-kompatibel ist.</translation>
    </message>
    <message>
        <source>On Azure it is the managed identity&apos;s principal ID, a GUID.</source>
        <translation>Auf Azure ist es die Prinzipal-ID der verwalteten Identität, eine GUID.</translation>
    </message>
    <message>
        <source>%1 is not used with the provider Generic, whose operator signs in with a CLI token. Leave it empty.</source>
        <translation>%1 wird beim Anbieter Generic nicht verwendet, dessen Operator sich mit einem CLI-Token anmeldet. Lassen Sie den Wert leer.</translation>
    </message>
    <message>
        <source>That is the guide&apos;s example. Put in the real principal ID.</source>
        <translation>Das ist das Beispiel aus der Anleitung. Tragen Sie die echte Prinzipal-ID ein.</translation>
    </message>
    <message>
        <source>The client ID and the principal ID are two different GUIDs.</source>
        <translation>Client-ID und Prinzipal-ID sind zwei verschiedene GUIDs.</translation>
    </message>
    <message>
        <source>The template has no parameter computeStack, because the stack is always K8S. Remove it.</source>
        <translation>Die Vorlage hat keinen Parameter computeStack, weil der Stack immer K8S ist. Entfernen Sie ihn.</translation>
    </message>
    <message>
        <source>The template has no parameter %1, so Azure refuses the deployment.</source>
        <translation>Die Vorlage hat keinen Parameter %1, daher lehnt Azure die Bereitstellung ab.</translation>
    </message>
    <message>
        <source>Remove it.</source>
        <translation>Entfernen Sie ihn.</translation>
    </message>
    <message>
        <source>%1 is given twice. Remove one.</source>
        <translation>%1 ist zweimal angegeben. Entfernen Sie eine Angabe.</translation>
    </message>
    <message>
        <source>%1 refers to a key vault, which Podwright does not read. It is no secret, so write its value.</source>
        <translation>%1 verweist auf einen Key Vault, den Podwright nicht liest. Der Wert ist nicht geheim; schreiben Sie ihn aus.</translation>
    </message>
    <message>
        <source>Write %1 as { &quot;value&quot;: &quot;…&quot; }.</source>
        <translation>Schreiben Sie %1 als { &quot;value&quot;: &quot;…&quot; }.</translation>
    </message>
    <message>
        <source>%1 has no value, and the template has no default for it, so az cannot deploy this file. Give the bucket&apos;s region. Podwright itself sends the cluster&apos;s.</source>
        <translation>%1 hat keinen Wert und die Vorlage keinen Standardwert dafür, daher kann az diese Datei nicht bereitstellen. Geben Sie die Region des Buckets an. Podwright selbst sendet die des Clusters.</translation>
    </message>
    <message>
        <source>This is a template, not its parameters.</source>
        <translation>Das ist eine Vorlage, nicht ihre Parameter.</translation>
    </message>
    <message>
        <source>Use the parameters file, such as cloudresource.parameters.json.</source>
        <translation>Verwenden Sie die Parameterdatei, etwa cloudresource.parameters.json.</translation>
    </message>
    <message>
        <source>This is not an ARM parameters file.</source>
        <translation>Das ist keine ARM-Parameterdatei.</translation>
    </message>
    <message>
        <source>It needs a map called parameters, with an entry such as &quot;provider&quot;: { &quot;value&quot;: &quot;Azure&quot; }.</source>
        <translation>Sie braucht eine Map namens parameters mit einem Eintrag wie &quot;provider&quot;: { &quot;value&quot;: &quot;Azure&quot; }.</translation>
    </message>
    <message>
        <source>%1 cannot be changed in place.</source>
        <translation>%1 lässt sich nicht direkt ändern.</translation>
    </message>
    <message>
        <source>Save under a new name.</source>
        <translation>Speichern Sie unter einem neuen Namen.</translation>
    </message>
    <message>
        <source>Run this beside %1 and %2.</source>
        <translation>Führen Sie dies im Ordner von %1 und %2 aus.</translation>
    </message>
    <message>
        <source>First replace %1 and %2 by those of the cloud.</source>
        <translation>Ersetzen Sie zuerst %1 und %2 durch die Angaben der Cloud.</translation>
    </message>
    <message>
        <source>The gateway&apos;s certificates are named after the resource&apos;s cldrsrc_ ID, which is not known.</source>
        <translation>Die Zertifikate des Gateways sind nach der cldrsrc_-ID der Ressource benannt, die unbekannt ist.</translation>
    </message>
    <message>
        <source>Create the resource first.</source>
        <translation>Erstellen Sie zuerst die Ressource.</translation>
    </message>
    <message>
        <source>Azure&apos;s reply cannot be read.</source>
        <translation>Die Antwort von Azure ist nicht lesbar.</translation>
    </message>
    <message>
        <source>Check the endpoint and the proxy, and try again.</source>
        <translation>Prüfen Sie Endpunkt und Proxy und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>The reply links to “%1”, which is not on %2, so it was not followed.</source>
        <translation>Die Antwort verweist auf „%1“, was nicht auf %2 liegt. Der Link wurde daher nicht aufgerufen.</translation>
    </message>
    <message>
        <source>A token goes only to the ARM endpoint. Check the endpoint and the proxy.</source>
        <translation>Ein Token geht nur an den ARM-Endpunkt. Prüfen Sie Endpunkt und Proxy.</translation>
    </message>
    <message numerus="yes">
        <source>Azure is busy; trying again in %n second(s).</source>
        <translation>
            <numerusform>Azure ist ausgelastet; neuer Versuch in %n Sekunde.</numerusform>
            <numerusform>Azure ist ausgelastet; neuer Versuch in %n Sekunden.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 Asking again.</source>
        <translation>%1 Neue Anfrage läuft.</translation>
    </message>
    <message>
        <source>Stopped watching. Azure carries on with what it has accepted.</source>
        <translation>Beobachtung beendet. Azure führt fort, was es angenommen hat.</translation>
    </message>
    <message>
        <source>Run the same step again to follow it.</source>
        <translation>Führen Sie denselben Schritt erneut aus, um den Vorgang zu verfolgen.</translation>
    </message>
    <message>
        <source>Azure has not finished in time, and carries on.</source>
        <translation>Azure ist nicht rechtzeitig fertig geworden und arbeitet weiter.</translation>
    </message>
    <message>
        <source>Azure reports: %1</source>
        <translation>Azure meldet: %1</translation>
    </message>
    <message>
        <source>%1 Looking at what Azure has done.</source>
        <translation>%1 Es wird geprüft, was Azure ausgeführt hat.</translation>
    </message>
    <message>
        <source>This subscription does not have the API version %1 of Anyscale.Platform yet. The service is a preview: ask Anyscale for access.</source>
        <translation>Dieses Abonnement hat die API-Version %1 von Anyscale.Platform noch nicht. Der Dienst ist in der Vorschauphase: Bitten Sie Anyscale um Zugang.</translation>
    </message>
    <message>
        <source>This subscription or region does not offer the API version.</source>
        <translation>Dieses Abonnement oder diese Region bietet die API-Version nicht an.</translation>
    </message>
    <message>
        <source>A cloud resource&apos;s fields are fixed at creation. Delete it and create it again, or choose another name.</source>
        <translation>Die Felder einer Cloud-Ressource stehen ab der Erstellung fest. Löschen Sie sie und erstellen Sie sie neu, oder wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>Register the provider that Azure names, with az provider register --namespace NAME.</source>
        <translation>Registrieren Sie den von Azure genannten Anbieter mit az provider register --namespace NAME.</translation>
    </message>
    <message>
        <source>Azure can give up while the operator still starts. Look at its pods before you try again.</source>
        <translation>Azure kann aufgeben, während der Operator noch startet. Sehen Sie sich vor einem neuen Versuch seine Pods an.</translation>
    </message>
    <message>
        <source>Check the subscription and the resource group.</source>
        <translation>Prüfen Sie Abonnement und Ressourcengruppe.</translation>
    </message>
    <message>
        <source>Ask for a role that allows this. Following a change also needs read rights on its resource group.</source>
        <translation>Bitten Sie um eine Rolle, die das erlaubt. Zum Verfolgen einer Änderung sind auch Leserechte auf deren Ressourcengruppe nötig.</translation>
    </message>
    <message>
        <source>Sign in again, to the subscription&apos;s tenant.</source>
        <translation>Melden Sie sich erneut an, beim Mandanten des Abonnements.</translation>
    </message>
    <message>
        <source>Another operation is under way. Try again when it has ended.</source>
        <translation>Ein anderer Vorgang läuft. Versuchen Sie es danach erneut.</translation>
    </message>
    <message>
        <source>Names are unique in a cloud, and a resource&apos;s workloads must be stopped before it is deleted.</source>
        <translation>Namen sind in einer Cloud eindeutig, und vor dem Löschen einer Ressource müssen ihre Workloads gestoppt sein.</translation>
    </message>
    <message>
        <source>Azure keeps throttling these requests. Wait a few minutes, and try again.</source>
        <translation>Azure drosselt diese Anfragen weiterhin. Warten Sie einige Minuten und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>Azure reports a failure: %1.</source>
        <translation>Azure meldet einen Fehler: %1.</translation>
    </message>
    <message>
        <source>no cause is given</source>
        <translation>keine Ursache angegeben</translation>
    </message>
    <message>
        <source>Azure answers HTTP %1.</source>
        <translation>Azure antwortet mit HTTP %1.</translation>
    </message>
    <message>
        <source>Azure answers HTTP %1: %2.</source>
        <translation>Azure antwortet mit HTTP %1: %2.</translation>
    </message>
    <message>
        <source>Correlation ID: %1.</source>
        <translation>Korrelations-ID: %1.</translation>
    </message>
    <message>
        <source>“%1” cannot be an Azure endpoint.</source>
        <translation>„%1“ ist kein gültiger Azure-Endpunkt.</translation>
    </message>
    <message>
        <source>Write https:// and a host. Plain http is for this machine only.</source>
        <translation>Schreiben Sie https:// und einen Host. Einfaches http ist nur für diesen Rechner erlaubt.</translation>
    </message>
    <message>
        <source>A service principal needs a tenant, a client ID and a client secret.</source>
        <translation>Ein Dienstprinzipal braucht Mandant, Client-ID und Client-Secret.</translation>
    </message>
    <message>
        <source>A device code needs the client ID of an app registration that allows public clients.</source>
        <translation>Ein Gerätecode braucht die Client-ID einer App-Registrierung, die öffentliche Clients erlaubt.</translation>
    </message>
    <message>
        <source>Install the Azure CLI and run az login, or sign in with a device code or a service principal.</source>
        <translation>Installieren Sie die Azure CLI und führen Sie az login aus, oder melden Sie sich per Gerätecode oder Dienstprinzipal an.</translation>
    </message>
    <message>
        <source>Run az login, and try again.</source>
        <translation>Führen Sie az login aus und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>az gave no access token.</source>
        <translation>az hat kein Zugriffstoken geliefert.</translation>
    </message>
    <message>
        <source>Open %1 and enter the code %2.</source>
        <translation>Öffnen Sie %1 und geben Sie den Code %2 ein.</translation>
    </message>
    <message>
        <source>The code expired before it was entered.</source>
        <translation>Der Code ist vor der Eingabe abgelaufen.</translation>
    </message>
    <message>
        <source>Sign in again.</source>
        <translation>Melden Sie sich erneut an.</translation>
    </message>
    <message>
        <source>The sign-in was refused: %1</source>
        <translation>Die Anmeldung wurde abgelehnt: %1</translation>
    </message>
    <message>
        <source>Check the tenant, the client ID and the secret.</source>
        <translation>Prüfen Sie Mandant, Client-ID und Secret.</translation>
    </message>
    <message>
        <source>HELM_DRIVER is %1, but Podwright reads releases from Secrets only.</source>
        <translation>HELM_DRIVER ist %1, aber Podwright liest Releases nur aus Secrets.</translation>
    </message>
    <message>
        <source>The Secret %1 holds no Helm release that can be read.</source>
        <translation>Das Secret %1 enthält kein lesbares Helm-Release.</translation>
    </message>
    <message>
        <source>The log has its output. If you are not signed in, run %1. To answer its questions yourself, run %2</source>
        <translation>Die Ausgabe steht im Log. Falls Sie nicht angemeldet sind, führen Sie %1 aus. Um die Fragen selbst zu beantworten, starten Sie %2</translation>
    </message>
    <message>
        <source>Verifying %1…</source>
        <translation>%1 wird geprüft…</translation>
    </message>
    <message>
        <source>Launching a workspace…</source>
        <translation>Workspace wird gestartet…</translation>
    </message>
    <message>
        <source>anyscale cloud verify did not pass.</source>
        <translation>anyscale cloud verify war nicht erfolgreich.</translation>
    </message>
    <message>
        <source>Submitting %1…</source>
        <translation>%1 wird eingereicht…</translation>
    </message>
    <message>
        <source>anyscale job submit failed.</source>
        <translation>anyscale job submit ist fehlgeschlagen.</translation>
    </message>
    <message>
        <source>What %1 says about the bucket cannot be read, so its rules are left alone.</source>
        <translation>Die Ausgabe von %1 zum Bucket ist nicht lesbar, daher bleiben seine Regeln unverändert.</translation>
    </message>
    <message>
        <source>The rules of %1 serve Anyscale&apos;s console already.</source>
        <translation>Die Regeln von %1 lassen die Anyscale-Konsole bereits zu.</translation>
    </message>
    <message>
        <source>%1 gets a rule for Anyscale&apos;s console.</source>
        <translation>%1 erhält eine Regel für die Anyscale-Konsole.</translation>
    </message>
    <message numerus="yes">
        <source>It keeps its %n other rule(s).</source>
        <translation>
            <numerusform>%n weitere Regel bleibt erhalten.</numerusform>
            <numerusform>%n weitere Regeln bleiben erhalten.</numerusform>
        </translation>
    </message>
    <message>
        <source>Neither aws nor gcloud reaches “%1”.</source>
        <translation>Weder aws noch gcloud erreicht „%1“.</translation>
    </message>
    <message>
        <source>With the storage&apos;s own tool, allow GET, HEAD, PUT, POST and DELETE from %1.</source>
        <translation>Erlauben Sie mit dem Werkzeug des Speichers GET, HEAD, PUT, POST und DELETE von %1.</translation>
    </message>
    <message>
        <source>Reading the CORS rules of %1…</source>
        <translation>CORS-Regeln von %1 werden gelesen…</translation>
    </message>
    <message>
        <source>The bucket&apos;s rules have changed since they were read.</source>
        <translation>Die Regeln des Buckets haben sich seit dem Lesen geändert.</translation>
    </message>
    <message>
        <source>Writing the CORS rules of %1…</source>
        <translation>CORS-Regeln von %1 werden geschrieben…</translation>
    </message>
    <message>
        <source>No resource of the type %1 was found.</source>
        <translation>Es wurde keine Ressource vom Typ %1 gefunden.</translation>
    </message>
    <message>
        <source>No resource of the type %1 is called %2.</source>
        <translation>Keine Ressource vom Typ %1 heißt %2.</translation>
    </message>
    <message>
        <source>Check the name, the subscription and the resource group.</source>
        <translation>Prüfen Sie Namen, Abonnement und Ressourcengruppe.</translation>
    </message>
    <message>
        <source>Several resources match: %1.</source>
        <translation>Mehrere Ressourcen passen: %1.</translation>
    </message>
    <message>
        <source>Name one by its ARM ID.</source>
        <translation>Geben Sie eine über ihre ARM-ID an.</translation>
    </message>
    <message>
        <source>anyscaleOperatorIamIdentity is the client ID of %1, but the resource takes the principal ID.</source>
        <translation>anyscaleOperatorIamIdentity ist die Client-ID von %1, aber die Ressource braucht die Prinzipal-ID.</translation>
    </message>
    <message>
        <source>Change it to %1.</source>
        <translation>Ändern Sie den Wert in %1.</translation>
    </message>
    <message>
        <source>Workload identity is off on the cluster %1. Turn it on: %2</source>
        <translation>Die Workload-Identität ist im Cluster %1 aus. Schalten Sie sie ein: %2</translation>
    </message>
    <message>
        <source>Release train: %1</source>
        <translation>Release-Train: %1</translation>
    </message>
    <message>
        <source>Version: upgraded by Azure</source>
        <translation>Version: von Azure aktualisiert</translation>
    </message>
    <message>
        <source>Version: %1</source>
        <translation>Version: %1</translation>
    </message>
    <message>
        <source>The AKS extension ignores flat 0.x values.</source>
        <translation>Die AKS-Erweiterung ignoriert flache 0.x-Werte.</translation>
    </message>
    <message>
        <source>Migrate them first.</source>
        <translation>Migrieren Sie sie zuerst.</translation>
    </message>
    <message>
        <source>The operator will be installed on %1 as an AKS extension.</source>
        <translation>Der Operator wird auf %1 als AKS-Erweiterung installiert.</translation>
    </message>
    <message>
        <source>The AKS extension on %1 will be updated.</source>
        <translation>Die AKS-Erweiterung auf %1 wird aktualisiert.</translation>
    </message>
    <message>
        <source>The AKS extension on %1 has these settings, so there is no change.</source>
        <translation>Die AKS-Erweiterung auf %1 hat diese Einstellungen bereits; es ändert sich nichts.</translation>
    </message>
    <message>
        <source>%1 (protected setting)</source>
        <translation>%1 (geschützte Einstellung)</translation>
    </message>
    <message>
        <source>Reading the extension on %1…</source>
        <translation>Erweiterung auf %1 wird gelesen…</translation>
    </message>
    <message>
        <source>Extension settings are untyped text, so %1 may not arrive as it is written.</source>
        <translation>Einstellungen der Erweiterung sind untypisierter Text, daher kommt %1 womöglich verändert an.</translation>
    </message>
    <message>
        <source>The values were checked for chart %1, but Azure chooses the extension&apos;s version unless it is pinned.</source>
        <translation>Die Werte wurden für Chart %1 geprüft, aber Azure wählt die Version der Erweiterung, sofern sie nicht fixiert ist.</translation>
    </message>
    <message>
        <source>Azure has it in the state %1. Deploying takes it up from there.</source>
        <translation>Azure führt sie im Zustand %1. Die Bereitstellung setzt dort an.</translation>
    </message>
    <message>
        <source>The extension has changed since the plan was made.</source>
        <translation>Die Erweiterung hat sich seit der Planung geändert.</translation>
    </message>
    <message>
        <source>Installing the extension on %1…</source>
        <translation>Erweiterung wird auf %1 installiert…</translation>
    </message>
    <message>
        <source>Updating the extension on %1…</source>
        <translation>Erweiterung auf %1 wird aktualisiert…</translation>
    </message>
    <message>
        <source>Azure has kept removed settings, so all settings are sent anew…</source>
        <translation>Azure hat entfernte Einstellungen behalten, daher werden alle neu gesendet…</translation>
    </message>
    <message>
        <source>The extension is updated, but Azure keeps settings that the values no longer have.</source>
        <translation>Die Erweiterung ist aktualisiert, aber Azure behält Einstellungen, die nicht mehr in den Werten stehen.</translation>
    </message>
    <message>
        <source>Remove the extension, and install it again.</source>
        <translation>Entfernen Sie die Erweiterung und installieren Sie sie neu.</translation>
    </message>
    <message>
        <source>Removing the extension from %1…</source>
        <translation>Erweiterung wird von %1 entfernt…</translation>
    </message>
    <message>
        <source>The AKS extension is not installed on %1.</source>
        <translation>Die AKS-Erweiterung ist auf %1 nicht installiert.</translation>
    </message>
    <message>
        <source>The AKS extension on %1 is in the state %2.</source>
        <translation>Die AKS-Erweiterung auf %1 ist im Zustand %2.</translation>
    </message>
    <message>
        <source>The AKS extension on %1 is in the state %2, with version %3.</source>
        <translation>Die AKS-Erweiterung auf %1 ist im Zustand %2, mit Version %3.</translation>
    </message>
    <message>
        <source>“%1” cannot be a name.</source>
        <translation>„%1“ ist kein gültiger Name.</translation>
    </message>
    <message>
        <source>“%1” is not a chart.</source>
        <translation>„%1“ ist kein Chart.</translation>
    </message>
    <message>
        <source>Envoy Gateway is installed already.</source>
        <translation>Envoy Gateway ist bereits installiert.</translation>
    </message>
    <message>
        <source>Installing Envoy Gateway…</source>
        <translation>Envoy Gateway wird installiert…</translation>
    </message>
    <message>
        <source>Run this where it is installed: %1</source>
        <translation>Führen Sie dies dort aus, wo es installiert ist: %1</translation>
    </message>
    <message>
        <source>The cluster does not know the kind %1.</source>
        <translation>Der Cluster kennt die Art %1 nicht.</translation>
    </message>
    <message>
        <source>Applied %1 %2.</source>
        <translation>%1 %2 angewendet.</translation>
    </message>
    <message>
        <source>Envoy Gateway is installed, but there is no such gateway yet.</source>
        <translation>Envoy Gateway ist installiert, aber dieses Gateway gibt es noch nicht.</translation>
    </message>
    <message>
        <source>There is no such gateway, and Envoy Gateway is not installed.</source>
        <translation>Dieses Gateway gibt es nicht, und Envoy Gateway ist nicht installiert.</translation>
    </message>
    <message>
        <source>The gateway has no address yet.</source>
        <translation>Das Gateway hat noch keine Adresse.</translation>
    </message>
    <message>
        <source>Its hostnames and certificates are those of this resource.</source>
        <translation>Seine Hostnamen und Zertifikate sind die dieser Ressource.</translation>
    </message>
    <message>
        <source>Reading the gateway…</source>
        <translation>Gateway wird gelesen…</translation>
    </message>
    <message>
        <source>Waiting for Envoy Gateway…</source>
        <translation>Warten auf Envoy Gateway…</translation>
    </message>
    <message>
        <source>Envoy Gateway has not become available.</source>
        <translation>Envoy Gateway ist nicht verfügbar geworden.</translation>
    </message>
    <message>
        <source>Applying the gateway…</source>
        <translation>Gateway wird angewendet…</translation>
    </message>
    <message>
        <source>Waiting for the load balancer&apos;s address…</source>
        <translation>Warten auf die Adresse des Load Balancers…</translation>
    </message>
    <message>
        <source>Check that the cluster can make load balancers, and try again.</source>
        <translation>Prüfen Sie, ob der Cluster Load Balancer erstellen kann, und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>Reading sizes and quota…</source>
        <translation>Größen und Kontingent werden gelesen…</translation>
    </message>
    <message>
        <source>%1 (spot)</source>
        <translation>%1 (Spot)</translation>
    </message>
    <message>
        <source>These instance types will fit no pool any more: %1.</source>
        <translation>Diese Instanztypen passen dann in keinen Pool mehr: %1.</translation>
    </message>
    <message>
        <source>These instance types will now fit a pool: %1.</source>
        <translation>Diese Instanztypen passen dann in einen Pool: %1.</translation>
    </message>
    <message>
        <source>The same instance types fit as before.</source>
        <translation>Es passen dieselben Instanztypen wie zuvor.</translation>
    </message>
    <message>
        <source>The cluster has a pool called %1 already.</source>
        <translation>Der Cluster hat bereits einen Pool namens %1.</translation>
    </message>
    <message>
        <source>%1 is the last system pool, which AKS cannot do without.</source>
        <translation>%1 ist der letzte System-Pool, ohne den AKS nicht auskommt.</translation>
    </message>
    <message>
        <source>The pool %1 will be created in %2.</source>
        <translation>Der Pool %1 wird in %2 erstellt.</translation>
    </message>
    <message>
        <source>The pool %1 of %2 will be changed.</source>
        <translation>Der Pool %1 von %2 wird geändert.</translation>
    </message>
    <message>
        <source>The pool %1 of %2 will be deleted, and the pods on its nodes ended.</source>
        <translation>Der Pool %1 von %2 wird gelöscht, und die Pods auf seinen Knoten werden beendet.</translation>
    </message>
    <message>
        <source>Reading the node pools of %1…</source>
        <translation>Knotenpools von %1 werden gelesen…</translation>
    </message>
    <message>
        <source>Deleting the pool %1…</source>
        <translation>Pool %1 wird gelöscht…</translation>
    </message>
    <message>
        <source>The pool %1 has changed since it was read.</source>
        <translation>Der Pool %1 hat sich seit dem Lesen geändert.</translation>
    </message>
    <message>
        <source>Waiting for Azure to bring the pool %1 into shape…</source>
        <translation>Warten, bis Azure den Pool %1 eingerichtet hat…</translation>
    </message>
    <message>
        <source>Deploying %1…</source>
        <translation>%1 wird bereitgestellt…</translation>
    </message>
    <message>
        <source>The final slash of the bucket&apos;s address is left out.</source>
        <translation>Der Schrägstrich am Ende der Bucket-Adresse wird weggelassen.</translation>
    </message>
    <message>
        <source>location is %1, but the cloud is in %2. Use the cloud&apos;s region.</source>
        <translation>location ist %1, aber die Cloud liegt in %2. Verwenden Sie die Region der Cloud.</translation>
    </message>
    <message>
        <source>The workload identity could not be checked. %1</source>
        <translation>Die Workload-Identität konnte nicht geprüft werden. %1</translation>
    </message>
    <message>
        <source>%1 will be created in the cloud %2. Its fields cannot be changed afterwards.</source>
        <translation>%1 wird in der Cloud %2 erstellt. Die Felder lassen sich danach nicht mehr ändern.</translation>
    </message>
    <message>
        <source>%1 exists with these fields as %2, so there is no change.</source>
        <translation>%1 existiert mit diesen Feldern als %2; es ändert sich nichts.</translation>
    </message>
    <message>
        <source>%1 exists with other fields, which cannot be changed. It must be deleted and created again, and then has a new ID.</source>
        <translation>%1 existiert mit anderen Feldern, die sich nicht ändern lassen. Die Ressource muss gelöscht und neu erstellt werden und hat dann eine neue ID.</translation>
    </message>
    <message>
        <source>Cloud: %1</source>
        <translation>Cloud: %1</translation>
    </message>
    <message>
        <source>%1 is “%2”, not “%3”</source>
        <translation>%1 ist „%2“, nicht „%3“</translation>
    </message>
    <message>
        <source>%1 exists, and its fields cannot be changed: %2.</source>
        <translation>%1 existiert, und die Felder lassen sich nicht ändern: %2.</translation>
    </message>
    <message>
        <source>Delete it and create it again, or choose another name.</source>
        <translation>Löschen Sie die Ressource und erstellen Sie sie neu, oder wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>Probing the cloud %1…</source>
        <translation>Cloud %1 wird abgefragt…</translation>
    </message>
    <message>
        <source>Validating the deployment…</source>
        <translation>Bereitstellung wird validiert…</translation>
    </message>
    <message>
        <source>Looking for an earlier deployment of %1…</source>
        <translation>Frühere Bereitstellung von %1 wird gesucht…</translation>
    </message>
    <message>
        <source>The deployment has ended, but Azure gives no cloudResourceId.</source>
        <translation>Die Bereitstellung ist beendet, aber Azure liefert keine cloudResourceId.</translation>
    </message>
    <message>
        <source>Run the same step again.</source>
        <translation>Führen Sie denselben Schritt erneut aus.</translation>
    </message>
    <message>
        <source>Deleting %1…</source>
        <translation>%1 wird gelöscht…</translation>
    </message>
    <message>
        <source>Stop its workloads first. Its operator stays in the cluster, and can no longer register.</source>
        <translation>Stoppen Sie zuerst ihre Workloads. Ihr Operator bleibt im Cluster und kann sich nicht mehr registrieren.</translation>
    </message>
    <message>
        <source>This is the cloud&apos;s primary resource, where services and unpinned work run.</source>
        <translation>Das ist die primäre Ressource der Cloud, auf der Services und nicht gebundene Workloads laufen.</translation>
    </message>
    <message>
        <source>(none)</source>
        <translation>(keine)</translation>
    </message>
    <message>
        <source>It will be created.</source>
        <translation>Wird erstellt.</translation>
    </message>
    <message>
        <source>It will be changed.</source>
        <translation>Wird geändert.</translation>
    </message>
    <message>
        <source>It is as wanted already.</source>
        <translation>Ist bereits wie gewünscht.</translation>
    </message>
    <message>
        <source>It will be deleted.</source>
        <translation>Wird gelöscht.</translation>
    </message>
    <message>
        <source>It is only in the same resource group, and is not touched.</source>
        <translation>Liegt nur in derselben Ressourcengruppe und bleibt unberührt.</translation>
    </message>
    <message>
        <source>Azure cannot tell whether it will change.</source>
        <translation>Azure kann nicht sagen, ob sich etwas ändert.</translation>
    </message>
    <message>
        <source>Asking Azure what would change…</source>
        <translation>Azure wird gefragt, was sich ändern würde…</translation>
    </message>
    <message>
        <source>Azure&apos;s reply holds no what-if result.</source>
        <translation>Die Antwort von Azure enthält kein What-if-Ergebnis.</translation>
    </message>
    <message>
        <source>Ignore rows are other resources in the same group. They are not touched.</source>
        <translation>Zeilen mit „Ignore“ sind andere Ressourcen derselben Gruppe. Sie bleiben unberührt.</translation>
    </message>
    <message>
        <source>It was made for another cluster.</source>
        <translation>Er wurde für einen anderen Cluster erstellt.</translation>
    </message>
    <message>
        <source>The release or its ConfigMaps have changed since it was made.</source>
        <translation>Das Release oder seine ConfigMaps haben sich seit der Planung geändert.</translation>
    </message>
    <message>
        <source>The cluster cannot be reached, so the release&apos;s state is unknown. Look at its status before you deploy again.</source>
        <translation>Der Cluster ist nicht erreichbar, daher ist der Zustand des Release unbekannt. Prüfen Sie seinen Status, bevor Sie erneut bereitstellen.</translation>
    </message>
    <message>
        <source>The release is unchanged.</source>
        <translation>Das Release ist unverändert.</translation>
    </message>
    <message>
        <source>Running Helm %1…</source>
        <translation>Helm %1 läuft…</translation>
    </message>
    <message>
        <source>Updating %1…</source>
        <translation>%1 wird aktualisiert…</translation>
    </message>
    <message>
        <source>The plan is stale, so nothing was changed. %1</source>
        <translation>Der Plan ist veraltet, daher wurde nichts geändert. %1</translation>
    </message>
    <message>
        <source>Revision %1 is deployed. %2</source>
        <translation>Revision %1 ist bereitgestellt. %2</translation>
    </message>
    <message>
        <source>There is no Helm release, so the values were made from the ConfigMaps.</source>
        <translation>Es gibt kein Helm-Release, daher wurden die Werte aus den ConfigMaps erzeugt.</translation>
    </message>
    <message>
        <source>The ConfigMaps were edited directly, and these values lack that drift.</source>
        <translation>Die ConfigMaps wurden direkt bearbeitet, und dieser Drift fehlt in diesen Werten.</translation>
    </message>
    <message>
        <source>The release is managed by: %1.</source>
        <translation>Das Release wird verwaltet von: %1.</translation>
    </message>
    <message>
        <source>Reading the nodes…</source>
        <translation>Knoten werden gelesen…</translation>
    </message>
    <message>
        <source>You may not list all pods, so what DaemonSets take is estimated.</source>
        <translation>Sie dürfen nicht alle Pods auflisten, daher ist der Bedarf der DaemonSets geschätzt.</translation>
    </message>
    <message>
        <source>Looking for the operator&apos;s release…</source>
        <translation>Release des Operators wird gesucht…</translation>
    </message>
    <message>
        <source>The nodes were not imported. %1</source>
        <translation>Die Knoten wurden nicht importiert. %1</translation>
    </message>
    <message>
        <source>Not created</source>
        <translation>Wird nicht erstellt</translation>
    </message>
    <message>
        <source>all pods of %1</source>
        <translation>alle Pods von %1</translation>
    </message>
    <message>
        <source>Added: %1</source>
        <translation>Hinzugefügt: %1</translation>
    </message>
    <message>
        <source>Removed: %1</source>
        <translation>Entfernt: %1</translation>
    </message>
    <message>
        <source>Changed: %1</source>
        <translation>Geändert: %1</translation>
    </message>
    <message>
        <source>instance type %1</source>
        <translation>Instanztyp %1</translation>
    </message>
    <message>
        <source>A ConfigMap is missing or not valid YAML, so nothing was adopted. A deploy writes it again.</source>
        <translation>Eine ConfigMap fehlt oder ist kein gültiges YAML, daher wurde nichts übernommen. Eine Bereitstellung schreibt sie neu.</translation>
    </message>
    <message>
        <source>The values have no place for the instance type %1.</source>
        <translation>In den Werten gibt es keine Stelle für den Instanztyp %1.</translation>
    </message>
    <message>
        <source>The chart itself writes the %1 patch for %2, so it will come back.</source>
        <translation>Das Chart selbst schreibt den %1-Patch für %2, daher kommt er wieder.</translation>
    </message>
    <message>
        <source>The release has no disruption budget for head pods, so none holds up a cluster upgrade.</source>
        <translation>Das Release hat kein Disruption-Budget für Head-Pods, also hält keines ein Cluster-Upgrade auf.</translation>
    </message>
    <message numerus="yes">
        <source>The budget %1 is in place, and protects %n head pod(s).</source>
        <translation>
            <numerusform>Das Budget %1 ist aktiv und schützt %n Head-Pod.</numerusform>
            <numerusform>Das Budget %1 ist aktiv und schützt %n Head-Pods.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The budget %1 is removed, which leaves %n head pod(s) unprotected.</source>
        <translation>
            <numerusform>Das Budget %1 ist entfernt, daher ist %n Head-Pod ungeschützt.</numerusform>
            <numerusform>Das Budget %1 ist entfernt, daher sind %n Head-Pods ungeschützt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nodes with a head pod can then no longer be drained.</source>
        <translation>Knoten mit einem Head-Pod lassen sich dann nicht mehr leeren.</translation>
    </message>
    <message>
        <source>Draining a node then evicts its head pods, which ends their workloads. The next deploy restores the budget.</source>
        <translation>Das Leeren eines Knotens räumt dann seine Head-Pods und beendet deren Workloads. Die nächste Bereitstellung stellt das Budget wieder her.</translation>
    </message>
    <message>
        <source>The cluster has several releases of the operator: %1.</source>
        <translation>Der Cluster hat mehrere Releases des Operators: %1.</translation>
    </message>
    <message>
        <source>Name the namespace and the release.</source>
        <translation>Geben Sie Namespace und Release an.</translation>
    </message>
    <message>
        <source>%1/%2 is at revision %3 (%4), with chart %5.</source>
        <translation>%1/%2 steht auf Revision %3 (%4), mit Chart %5.</translation>
    </message>
    <message>
        <source>There is no release %1 in the namespace %2 of “%3”.</source>
        <translation>Im Namespace %2 von „%3“ gibt es kein Release %1.</translation>
    </message>
    <message>
        <source>Check the context, the namespace and the release&apos;s name.</source>
        <translation>Prüfen Sie Kontext, Namespace und Release-Namen.</translation>
    </message>
    <message>
        <source>Revision %1 of the release is %2: Helm is at work on it, or was killed while it was.</source>
        <translation>Revision %1 des Release ist %2: Helm arbeitet daran oder wurde dabei beendet.</translation>
    </message>
    <message>
        <source>If nobody is deploying, uninstall the release and deploy again.</source>
        <translation>Wenn gerade niemand bereitstellt, deinstallieren Sie das Release und stellen Sie erneut bereit.</translation>
    </message>
    <message>
        <source>If nobody is deploying, roll back to revision %1 (podwright-cli rollback).</source>
        <translation>Wenn gerade niemand bereitstellt, rollen Sie auf Revision %1 zurück (podwright-cli rollback).</translation>
    </message>
    <message>
        <source>“%1” is not the name of an ingress group.</source>
        <translation>„%1“ ist kein gültiger Name für eine Ingress-Gruppe.</translation>
    </message>
    <message>
        <source>Waiting for the load balancer&apos;s hostname…</source>
        <translation>Warten auf den Hostnamen des Load Balancers…</translation>
    </message>
    <message>
        <source>Deleting the temporary ingress…</source>
        <translation>Temporärer Ingress wird gelöscht…</translation>
    </message>
    <message>
        <source>If the ingress podwright-address-probe is still in the namespace %1, delete it.</source>
        <translation>Falls der Ingress podwright-address-probe noch im Namespace %1 liegt, löschen Sie ihn.</translation>
    </message>
    <message numerus="yes">
        <source>The ingress got no hostname within %n second(s).</source>
        <translation>
            <numerusform>Der Ingress hat innerhalb von %n Sekunde keinen Hostnamen erhalten.</numerusform>
            <numerusform>Der Ingress hat innerhalb von %n Sekunden keinen Hostnamen erhalten.</numerusform>
        </translation>
    </message>
    <message>
        <source>Check that the AWS Load Balancer Controller runs and serves the class %1.</source>
        <translation>Prüfen Sie, ob der AWS Load Balancer Controller läuft und die Klasse %1 bedient.</translation>
    </message>
    <message>
        <source>%1: %2 of %3 ready</source>
        <translation>%1: %2 von %3 bereit</translation>
    </message>
    <message>
        <source>%1: missing</source>
        <translation>%1: fehlt</translation>
    </message>
    <message>
        <source>%1 has no pod yet.</source>
        <translation>%1 hat noch keinen Pod.</translation>
    </message>
    <message>
        <source>Event %1: %2</source>
        <translation>Ereignis %1: %2</translation>
    </message>
    <message>
        <source>The pod %1 is not scheduled: %2</source>
        <translation>Der Pod %1 ist nicht eingeplant: %2</translation>
    </message>
    <message>
        <source>The log of %1 ends:</source>
        <translation>Das Log von %1 endet mit:</translation>
    </message>
    <message>
        <source>Waiting for the operator to be Ready…</source>
        <translation>Warten, bis der Operator Ready ist…</translation>
    </message>
    <message numerus="yes">
        <source>The operator is not Ready after %n second(s).</source>
        <translation>
            <numerusform>Der Operator ist nach %n Sekunde nicht Ready.</numerusform>
            <numerusform>Der Operator ist nach %n Sekunden nicht Ready.</numerusform>
        </translation>
    </message>
    <message>
        <source>It is on the node %1, and its containers have not started yet.</source>
        <translation>Er liegt auf dem Knoten %1, und seine Container sind noch nicht gestartet.</translation>
    </message>
    <message>
        <source>It fits the node %1 now, so it should be scheduled shortly.</source>
        <translation>Er passt jetzt auf den Knoten %1 und sollte gleich eingeplant werden.</translation>
    </message>
    <message>
        <source>No node has room now, but it fits a new node of %1. Scale that pool, or wait for the autoscaler.</source>
        <translation>Derzeit hat kein Knoten Platz, aber er passt auf einen neuen Knoten von %1. Skalieren Sie diesen Pool oder warten Sie auf den Autoscaler.</translation>
    </message>
    <message>
        <source>It fits no known pool, even on an empty node.</source>
        <translation>Er passt in keinen bekannten Pool, nicht einmal auf einen leeren Knoten.</translation>
    </message>
    <message>
        <source>The scheduler says: %1</source>
        <translation>Der Scheduler meldet: %1</translation>
    </message>
    <message>
        <source>Install</source>
        <translation>Installieren</translation>
    </message>
    <message>
        <source>Upgrade</source>
        <translation>Aktualisieren</translation>
    </message>
    <message>
        <source>Roll back</source>
        <translation>Zurückrollen</translation>
    </message>
    <message>
        <source>Uninstall</source>
        <translation>Deinstallieren</translation>
    </message>
    <message>
        <source>Update ConfigMaps</source>
        <translation>ConfigMaps aktualisieren</translation>
    </message>
    <message>
        <source>Nothing to change: %1 in “%2” is up to date.</source>
        <translation>Nichts zu ändern: %1 in „%2“ ist aktuell.</translation>
    </message>
    <message>
        <source>Install %1 in “%2” with chart %3.</source>
        <translation>%1 in „%2“ mit Chart %3 installieren.</translation>
    </message>
    <message>
        <source>Upgrade %1 in “%2” from revision %3 (chart %4) to chart %5.</source>
        <translation>%1 in „%2“ von Revision %3 (Chart %4) auf Chart %5 aktualisieren.</translation>
    </message>
    <message>
        <source>Roll %1 in “%2” back to revision %3.</source>
        <translation>%1 in „%2“ auf Revision %3 zurückrollen.</translation>
    </message>
    <message>
        <source>Uninstall %1 from “%2”.</source>
        <translation>%1 aus „%2“ deinstallieren.</translation>
    </message>
    <message>
        <source>Update the ConfigMaps of %1 in “%2” directly.</source>
        <translation>Die ConfigMaps von %1 in „%2“ direkt aktualisieren.</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Werte</translation>
    </message>
    <message>
        <source>Manifests</source>
        <translation>Manifeste</translation>
    </message>
    <message>
        <source>Pods and ingresses</source>
        <translation>Pods und Ingresses</translation>
    </message>
    <message>
        <source>Preflight</source>
        <translation>Vorabprüfung</translation>
    </message>
    <message>
        <source>%1 is not a plan file.</source>
        <translation>%1 ist keine Plandatei.</translation>
    </message>
    <message>
        <source>podwright-cli plan --out FILE makes one.</source>
        <translation>podwright-cli plan --out FILE erstellt eine.</translation>
    </message>
    <message>
        <source>The planned values hold secrets, which a plan file does not store.</source>
        <translation>Die geplanten Werte enthalten Secrets, die eine Plandatei nicht speichert.</translation>
    </message>
    <message>
        <source>Give the same -f and --set again.</source>
        <translation>Geben Sie dieselben -f und --set erneut an.</translation>
    </message>
    <message>
        <source>It was made for the release %1/%2.</source>
        <translation>Er wurde für das Release %1/%2 erstellt.</translation>
    </message>
    <message>
        <source>It was made for revision %1, and the release is now at revision %2.</source>
        <translation>Er wurde für Revision %1 erstellt, und das Release steht jetzt auf Revision %2.</translation>
    </message>
    <message>
        <source>The chart has changed since it was made.</source>
        <translation>Das Chart hat sich seit der Planung geändert.</translation>
    </message>
    <message>
        <source>The values have changed since it was made.</source>
        <translation>Die Werte haben sich seit der Planung geändert.</translation>
    </message>
    <message>
        <source>Reading the release…</source>
        <translation>Release wird gelesen…</translation>
    </message>
    <message>
        <source>The release is managed by: %1. It would undo a change made with Helm.</source>
        <translation>Das Release wird verwaltet von: %1. Eine Änderung mit Helm würde rückgängig gemacht.</translation>
    </message>
    <message>
        <source>Deploy to the AKS extension instead (--target aks-extension).</source>
        <translation>Stellen Sie stattdessen über die AKS-Erweiterung bereit (--target aks-extension).</translation>
    </message>
    <message>
        <source>Export the values and commit them to its repository, or suspend it and use --ignore-owner.</source>
        <translation>Exportieren Sie die Werte und committen Sie sie in das zugehörige Repository, oder pausieren Sie den Abgleich und verwenden Sie --ignore-owner.</translation>
    </message>
    <message>
        <source>Instance types are removed, and you may not list pods to see whether they are in use: %1.</source>
        <translation>Instanztypen werden entfernt, und Sie dürfen keine Pods auflisten, um ihre Nutzung zu prüfen: %1.</translation>
    </message>
    <message numerus="yes">
        <source>The instance type %1 is removed, but is in use by %n pod(s). Their clusters cannot grow or replace a pod.</source>
        <translation>
            <numerusform>Der Instanztyp %1 wird entfernt, aber von %n Pod verwendet. Dessen Cluster kann weder wachsen noch einen Pod ersetzen.</numerusform>
            <numerusform>Der Instanztyp %1 wird entfernt, aber von %n Pods verwendet. Deren Cluster können weder wachsen noch einen Pod ersetzen.</numerusform>
        </translation>
    </message>
    <message>
        <source>An edit made directly in the ConfigMap will be overwritten (%1). To keep it, adopt this drift into the values first.</source>
        <translation>Eine direkte Änderung in der ConfigMap wird überschrieben (%1). Um sie zu behalten, übernehmen Sie diesen Drift zuerst in die Werte.</translation>
    </message>
    <message>
        <source>Rendering the chart…</source>
        <translation>Chart wird gerendert…</translation>
    </message>
    <message numerus="yes">
        <source>The values have %n error(s). Helm accepts them, but workloads will fail.</source>
        <translation>
            <numerusform>Die Werte haben %n Fehler. Helm akzeptiert sie, aber Workloads werden fehlschlagen.</numerusform>
            <numerusform>Die Werte haben %n Fehler. Helm akzeptiert sie, aber Workloads werden fehlschlagen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The release was made from the chart %1, not from %2.</source>
        <translation>Das Release stammt aus dem Chart %1, nicht aus %2.</translation>
    </message>
    <message>
        <source>The release has no earlier revision.</source>
        <translation>Das Release hat keine frühere Revision.</translation>
    </message>
    <message>
        <source>The release has no revision %1.</source>
        <translation>Das Release hat keine Revision %1.</translation>
    </message>
    <message>
        <source>Helm has kept the revisions %1 to %2.</source>
        <translation>Helm hat die Revisionen %1 bis %2 aufbewahrt.</translation>
    </message>
    <message>
        <source>Revision %1 is %2. Roll back only if nobody is deploying right now.</source>
        <translation>Revision %1 ist %2. Rollen Sie nur zurück, wenn gerade niemand bereitstellt.</translation>
    </message>
    <message>
        <source>Revision %1 never ran: it is %2.</source>
        <translation>Revision %1 lief nie: Sie ist %2.</translation>
    </message>
    <message>
        <source>Without the operator no workload can start or scale. The release&apos;s history is deleted too.</source>
        <translation>Ohne den Operator kann kein Workload starten oder skalieren. Auch der Verlauf des Release wird gelöscht.</translation>
    </message>
    <message>
        <source>The operator&apos;s ConfigMaps are not in the namespace %1.</source>
        <translation>Die ConfigMaps des Operators liegen nicht im Namespace %1.</translation>
    </message>
    <message>
        <source>Deploy the release first.</source>
        <translation>Stellen Sie zuerst das Release bereit.</translation>
    </message>
    <message>
        <source>This goes round Helm: the next deploy or rollback replaces it, unless its values say the same.</source>
        <translation>Das umgeht Helm: Die nächste Bereitstellung oder das nächste Rollback ersetzt es, sofern deren Werte nicht dasselbe besagen.</translation>
    </message>
    <message>
        <source>Kubernetes %1 answers.</source>
        <translation>Kubernetes %1 antwortet.</translation>
    </message>
    <message>
        <source>You may change everything that the release holds.</source>
        <translation>Sie dürfen alles ändern, was das Release enthält.</translation>
    </message>
    <message>
        <source>These rights are missing: %1. Ask the cluster&apos;s administrator for them.</source>
        <translation>Diese Rechte fehlen: %1. Bitten Sie den Cluster-Administrator darum.</translation>
    </message>
    <message>
        <source>The namespace %1 is being deleted. Wait until it is gone.</source>
        <translation>Der Namespace %1 wird gerade gelöscht. Warten Sie, bis er weg ist.</translation>
    </message>
    <message>
        <source>The namespace %1 exists.</source>
        <translation>Der Namespace %1 existiert.</translation>
    </message>
    <message>
        <source>The namespace %1 will be created.</source>
        <translation>Der Namespace %1 wird erstellt.</translation>
    </message>
    <message>
        <source>Workloads use the namespace&apos;s default service account.</source>
        <translation>Workloads verwenden den Standard-Service-Account des Namespace.</translation>
    </message>
    <message>
        <source>The chart makes the workloads&apos; service account %1.</source>
        <translation>Das Chart erstellt den Workload-Service-Account %1.</translation>
    </message>
    <message>
        <source>The workloads&apos; service account %1 exists.</source>
        <translation>Der Workload-Service-Account %1 existiert.</translation>
    </message>
    <message>
        <source>The gateway %1/%2 exists.</source>
        <translation>Das Gateway %1/%2 existiert.</translation>
    </message>
    <message>
        <source>There is no gateway %1/%2, so workloads cannot be reached. Install it, or name another.</source>
        <translation>Es gibt kein Gateway %1/%2, daher sind Workloads nicht erreichbar. Installieren Sie es oder geben Sie ein anderes an.</translation>
    </message>
    <message>
        <source>The chart makes the ingress class %1.</source>
        <translation>Das Chart erstellt die Ingress-Klasse %1.</translation>
    </message>
    <message>
        <source>The ingress class %1 exists.</source>
        <translation>Die Ingress-Klasse %1 existiert.</translation>
    </message>
    <message>
        <source>There is no ingress class %1, so workloads cannot be reached. Install its controller, or set networking.ingress.classNameOverride.</source>
        <translation>Es gibt keine Ingress-Klasse %1, daher sind Workloads nicht erreichbar. Installieren Sie ihren Controller oder setzen Sie networking.ingress.classNameOverride.</translation>
    </message>
    <message>
        <source>No instance type needs a GPU.</source>
        <translation>Kein Instanztyp braucht eine GPU.</translation>
    </message>
    <message>
        <source>Nodes offer GPUs, so the device plugin runs.</source>
        <translation>Knoten bieten GPUs an, also läuft das Device-Plugin.</translation>
    </message>
    <message>
        <source>The GPU device plugin is installed as %1.</source>
        <translation>Das GPU-Device-Plugin ist als %1 installiert.</translation>
    </message>
    <message>
        <source>No node offers GPUs and no device plugin was found, so GPU pods would stay Pending. Install NVIDIA&apos;s device plugin.</source>
        <translation>Kein Knoten bietet GPUs an, und es wurde kein Device-Plugin gefunden, daher blieben GPU-Pods Pending. Installieren Sie das Device-Plugin von NVIDIA.</translation>
    </message>
    <message>
        <source>The release is managed by: %1. It will undo this change.</source>
        <translation>Das Release wird verwaltet von: %1. Diese Änderung wird dadurch rückgängig gemacht.</translation>
    </message>
    <message>
        <source>Helm alone manages the release.</source>
        <translation>Nur Helm verwaltet das Release.</translation>
    </message>
    <message>
        <source>The release is new.</source>
        <translation>Das Release ist neu.</translation>
    </message>
    <message>
        <source>Checking the cluster…</source>
        <translation>Cluster wird geprüft…</translation>
    </message>
    <message>
        <source>Sending the previewed pods and ingresses as a dry run…</source>
        <translation>Pods und Ingresses der Vorschau werden als Probelauf gesendet…</translation>
    </message>
    <message numerus="yes">
        <source>The cluster accepts %n previewed object(s).</source>
        <translation>
            <numerusform>Der Cluster akzeptiert %n Objekt der Vorschau.</numerusform>
            <numerusform>Der Cluster akzeptiert %n Objekte der Vorschau.</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Context</source>
        <translation>&amp;Kontext</translation>
    </message>
    <message>
        <source>Import from a cluster</source>
        <translation>Aus Cluster importieren</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>Look for it</source>
        <translation>Automatisch suchen</translation>
    </message>
    <message>
        <source>Reads the operator&apos;s values and the nodes. Nothing in the cluster is changed.</source>
        <translation>Liest die Werte des Operators und die Knoten. Im Cluster wird nichts geändert.</translation>
    </message>
    <message>
        <source>&amp;Namespace</source>
        <translation>&amp;Namespace</translation>
    </message>
    <message>
        <source>&amp;Release</source>
        <translation>&amp;Release</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Verbindung wird hergestellt…</translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>und %n weiterer</numerusform>
            <numerusform>und %n weitere</numerusform>
        </translation>
    </message>
    <message>
        <source>The bundled NGINX</source>
        <translation>Das mitgelieferte NGINX</translation>
    </message>
    <message>
        <source>An NGINX that is in the cluster already</source>
        <translation>Ein im Cluster vorhandenes NGINX</translation>
    </message>
    <message>
        <source>The ingress class %1</source>
        <translation>Die Ingress-Klasse %1</translation>
    </message>
    <message>
        <source>The AKS extension on %1</source>
        <translation>Die AKS-Erweiterung auf %1</translation>
    </message>
    <message>
        <source>Export only</source>
        <translation>Nur Export</translation>
    </message>
    <message>
        <source>The Helm release %1/%2 in “%3”</source>
        <translation>Das Helm-Release %1/%2 in „%3“</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Cloud</source>
        <translation>Cloud</translation>
    </message>
    <message>
        <source>Identity</source>
        <translation>Identität</translation>
    </message>
    <message>
        <source>An Anyscale CLI token</source>
        <translation>Ein Anyscale-CLI-Token</translation>
    </message>
    <message>
        <source>Networking</source>
        <translation>Netzwerk</translation>
    </message>
    <message>
        <source>Patches</source>
        <translation>Patches</translation>
    </message>
    <message>
        <source>%1 of your own, %2 from the chart</source>
        <translation>Eigene: %1, aus dem Chart: %2</translation>
    </message>
    <message>
        <source>Node pools</source>
        <translation>Knotenpools</translation>
    </message>
    <message>
        <source>Cloud resources</source>
        <translation>Cloud-Ressourcen</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Add a cloud resource</source>
        <translation>Cloud-Ressource hinzufügen</translation>
    </message>
    <message>
        <source>The operator needs its ID.</source>
        <translation>Der Operator braucht ihre ID.</translation>
    </message>
    <message>
        <source>Describe the node pools</source>
        <translation>Knotenpools beschreiben</translation>
    </message>
    <message>
        <source>Preview the pods</source>
        <translation>Pod-Vorschau ansehen</translation>
    </message>
    <message>
        <source>Choose a cluster</source>
        <translation>Cluster wählen</translation>
    </message>
    <message>
        <source>Plan a deployment</source>
        <translation>Bereitstellung planen</translation>
    </message>
    <message>
        <source>The release has changed since the review.</source>
        <translation>Das Release hat sich seit der Durchsicht geändert.</translation>
    </message>
    <message>
        <source>Go back, and review the plan again.</source>
        <translation>Gehen Sie zurück und prüfen Sie den Plan erneut.</translation>
    </message>
    <message>
        <source>Create the cloud resource</source>
        <translation>Cloud-Ressource erstellen</translation>
    </message>
    <message>
        <source>Let the console read the bucket</source>
        <translation>Der Konsole das Lesen des Buckets erlauben</translation>
    </message>
    <message>
        <source>Install Envoy Gateway</source>
        <translation>Envoy Gateway installieren</translation>
    </message>
    <message>
        <source>Find the load balancer&apos;s address</source>
        <translation>Adresse des Load Balancers ermitteln</translation>
    </message>
    <message>
        <source>Install the operator as an AKS extension</source>
        <translation>Operator als AKS-Erweiterung installieren</translation>
    </message>
    <message>
        <source>Install the operator with Helm</source>
        <translation>Operator mit Helm installieren</translation>
    </message>
    <message>
        <source>Wait until the operator is Ready</source>
        <translation>Warten, bis der Operator Ready ist</translation>
    </message>
    <message numerus="yes">
        <source>Found %n node pool(s).</source>
        <translation>
            <numerusform>%n Knotenpool gefunden.</numerusform>
            <numerusform>%n Knotenpools gefunden.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Nodes offer %n GPU(s).</source>
        <translation>
            <numerusform>Die Knoten bieten %n GPU.</numerusform>
            <numerusform>Die Knoten bieten %n GPUs.</numerusform>
        </translation>
    </message>
    <message>
        <source>The zones are %1.</source>
        <translation>Zonen: %1.</translation>
    </message>
    <message>
        <source>Karpenter makes nodes.</source>
        <translation>Karpenter erstellt Knoten.</translation>
    </message>
    <message>
        <source>Ingress classes: %1.</source>
        <translation>Ingress-Klassen: %1.</translation>
    </message>
    <message>
        <source>There is a gateway, %1.</source>
        <translation>Es gibt ein Gateway: %1.</translation>
    </message>
    <message>
        <source>There is no ingress controller or gateway yet.</source>
        <translation>Es gibt noch keinen Ingress-Controller und kein Gateway.</translation>
    </message>
    <message>
        <source>The operator is installed already, as %1: to change it, import from the cluster instead.</source>
        <translation>Der Operator ist bereits als %1 installiert: Um ihn zu ändern, importieren Sie stattdessen aus dem Cluster.</translation>
    </message>
    <message>
        <source>Add any pool that has no node now.</source>
        <translation>Ergänzen Sie Pools, die gerade keinen Knoten haben.</translation>
    </message>
    <message>
        <source>Pick a cloud and one of its resources.</source>
        <translation>Wählen Sie eine Cloud und eine ihrer Ressourcen.</translation>
    </message>
    <message>
        <source>Pick the Anyscale cloud, or type its name.</source>
        <translation>Wählen Sie die Anyscale-Cloud oder geben Sie ihren Namen ein.</translation>
    </message>
    <message>
        <source>Pick the managed identity, so that its client ID is known.</source>
        <translation>Wählen Sie die verwaltete Identität, damit ihre Client-ID bekannt ist.</translation>
    </message>
    <message>
        <source>Give the address of your gateway&apos;s load balancer.</source>
        <translation>Geben Sie die Adresse des Load Balancers Ihres Gateways an.</translation>
    </message>
    <message>
        <source>Type the Anyscale CLI token. It is not stored, so a resumed set-up asks for it again.</source>
        <translation>Geben Sie das Anyscale-CLI-Token ein. Es wird nicht gespeichert, daher fragt eine fortgesetzte Einrichtung erneut danach.</translation>
    </message>
    <message>
        <source>Connect to a cluster, or choose to work offline.</source>
        <translation>Verbinden Sie sich mit einem Cluster oder arbeiten Sie offline.</translation>
    </message>
    <message>
        <source>Say where the cluster runs: the provider and the region.</source>
        <translation>Geben Sie an, wo der Cluster läuft: Anbieter und Region.</translation>
    </message>
    <message>
        <source>Add at least one node pool.</source>
        <translation>Fügen Sie mindestens einen Knotenpool hinzu.</translation>
    </message>
    <message>
        <source>Deploy, or export the folder.</source>
        <translation>Stellen Sie bereit oder exportieren Sie den Ordner.</translation>
    </message>
    <message>
        <source>Name a folder for the project.</source>
        <translation>Geben Sie einen Ordner für das Projekt an.</translation>
    </message>
    <message>
        <source>Sets the Anyscale operator up. Each step is safe to run again.</source>
        <translation>Richtet den Anyscale-Operator ein. Jeder Schritt lässt sich gefahrlos wiederholen.</translation>
    </message>
    <message>
        <source>The bucket has other CORS rules. Add the one in %1 to them.</source>
        <translation>Der Bucket hat andere CORS-Regeln. Ergänzen Sie sie um die Regel aus %1.</translation>
    </message>
    <message>
        <source>Install it from %1</source>
        <translation>Installieren Sie es von %1</translation>
    </message>
    <message numerus="yes">
        <source>%n context(s)</source>
        <translation>
            <numerusform>%n Kontext</numerusform>
            <numerusform>%n Kontexte</numerusform>
        </translation>
    </message>
    <message>
        <source>Reading the cluster, and deploying</source>
        <translation>Cluster lesen und bereitstellen</translation>
    </message>
    <message>
        <source>Ask the cluster&apos;s administrator.</source>
        <translation>Fragen Sie den Cluster-Administrator.</translation>
    </message>
    <message>
        <source>Installing the operator and the gateway</source>
        <translation>Operator und Gateway installieren</translation>
    </message>
    <message>
        <source>The easiest sign-in to Azure</source>
        <translation>Die einfachste Anmeldung bei Azure</translation>
    </message>
    <message>
        <source>%1: %2 per node</source>
        <translation>%1: %2 pro Knoten</translation>
    </message>
    <message>
        <source>Fits no pool, so it is switched off</source>
        <translation>Passt in keinen Pool, daher ausgeschaltet</translation>
    </message>
    <message>
        <source>A saved plan is for Helm, so it does not go with --configmaps-only.</source>
        <translation>Ein gespeicherter Plan ist für Helm bestimmt und passt daher nicht zu --configmaps-only.</translation>
    </message>
    <message>
        <source>Gateway “%1”</source>
        <translation>Gateway „%1“</translation>
    </message>
    <message>
        <source>The context “%1” does not point at the AKS cluster %2. Check that they are the same cluster.</source>
        <translation>Der Kontext „%1“ zeigt nicht auf den AKS-Cluster %2. Prüfen Sie, ob es derselbe Cluster ist.</translation>
    </message>
    <message>
        <source>[y/N]</source>
        <extracomment>The letter is one that says yes, and y does so in any language.</extracomment>
        <translation>[j/N]</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>ja</translation>
    </message>
    <message>
        <source>Use up to 53 lower-case letters, digits, dashes and dots, starting and ending with a letter or digit.</source>
        <translation>Erlaubt sind bis zu 63 Kleinbuchstaben, Ziffern, Bindestriche und Punkte, mit Buchstabe oder Ziffer an Anfang und Ende. {53 ?}</translation>
    </message>
    <message numerus="yes">
        <source>The topology %1 has %2 chips, but %3 has TPU %4 on %n host(s). Make TPU times %5 equal %2.</source>
        <translation>
            <numerusform>Die Topologie %1 hat %2 Chips, aber %3 hat TPU %4 auf %n Host. TPU mal %5 muss %2 ergeben.</numerusform>
            <numerusform>Die Topologie %1 hat %2 Chips, aber %3 hat TPU %4 auf jedem von %n Hosts. TPU mal %5 muss %2 ergeben.</numerusform>
        </translation>
    </message>
    <message>
        <source>it stays %1</source>
        <translation>es bleibt %1</translation>
    </message>
    <message>
        <source>So this condition excludes nothing.</source>
        <translation>Diese Bedingung schließt also nichts aus.</translation>
    </message>
    <message>
        <source>So this condition never matches.</source>
        <translation>Diese Bedingung trifft also nie zu.</translation>
    </message>
    <message>
        <source>Selectors test the annotations that the operator gives a %1 before any patch. %2 is not among them.</source>
        <translation>Selektoren prüfen die Annotationen, die der Operator einem %1-Objekt vor allen Patches gibt. %2 gehört nicht dazu.</translation>
    </message>
    <message>
        <source>%1 is never “%2”.</source>
        <translation>%1 ist nie „%2“.</translation>
    </message>
    <message>
        <source>The minimum number of workers is above the maximum.</source>
        <translation>Die minimale Worker-Zahl liegt über der maximalen.</translation>
    </message>
    <message>
        <source>With chart %1, pods of %2 lose %3.</source>
        <translation>Mit Chart %1 verlieren Pods von %2 %3.</translation>
    </message>
    <message>
        <source>With chart %1, pods of %2 gain %3.</source>
        <translation>Mit Chart %1 erhalten Pods von %2 %3.</translation>
    </message>
    <message>
        <source>The minimum number of nodes is above the maximum.</source>
        <translation>Die minimale Knotenzahl liegt über der maximalen.</translation>
    </message>
    <message>
        <source>The node has reached its limit of pods.</source>
        <translation>Der Knoten hat seine Höchstzahl an Pods erreicht.</translation>
    </message>
    <message>
        <source>The pool %1 is at its maximum size.</source>
        <translation>Der Pool %1 hat seine maximale Größe erreicht.</translation>
    </message>
    <message>
        <source>%1 runs but is not Ready. The operator is Ready only once it has registered: check the cloud resource ID, the identity and the control plane URL.</source>
        <translation>%1 läuft, ist aber nicht Ready. Der Operator ist erst nach der Registrierung Ready: Prüfen Sie Cloud-Ressourcen-ID, Identität und Control-Plane-URL.</translation>
    </message>
    <message>
        <source>Paste the cloud resource ID.</source>
        <translation>Fügen Sie die Cloud-Ressourcen-ID ein.</translation>
    </message>
    <message>
        <source>A deployment is still running.</source>
        <translation>Eine Bereitstellung läuft noch.</translation>
    </message>
    <message>
        <source>The window stays open until it has ended or stopped in good order.</source>
        <translation>Das Fenster bleibt offen, bis sie beendet oder geordnet gestoppt ist.</translation>
    </message>
    <message>
        <source>Stop it</source>
        <translation>Stoppen</translation>
    </message>
    <message>
        <source>--%1 needs a whole number.</source>
        <translation>--%1 braucht eine ganze Zahl.</translation>
    </message>
    <message>
        <source>The autoscaler sets this pool&apos;s count.</source>
        <translation>Der Autoscaler bestimmt die Knotenzahl dieses Pools.</translation>
    </message>
    <message>
        <source>Use --min-count and --max-count.</source>
        <translation>Verwenden Sie --min-count und --max-count.</translation>
    </message>
    <message>
        <source>The cluster has no pool called %1.</source>
        <translation>Der Cluster hat keinen Pool namens %1.</translation>
    </message>
    <message>
        <source>Name one pool.</source>
        <translation>Geben Sie genau einen Pool an.</translation>
    </message>
    <message>
        <source>The AKS cluster&apos;s ARM ID, or its name.</source>
        <translation>Die ARM-ID des AKS-Clusters oder sein Name.</translation>
    </message>
    <message>
        <source>The number of nodes.</source>
        <translation>Die Anzahl der Knoten.</translation>
    </message>
    <message>
        <source>The autoscaler&apos;s least number of nodes.</source>
        <translation>Die kleinste Knotenzahl des Autoscalers.</translation>
    </message>
    <message>
        <source>The autoscaler&apos;s greatest number of nodes.</source>
        <translation>Die größte Knotenzahl des Autoscalers.</translation>
    </message>
    <message>
        <source>A taint. Those given replace the pool&apos;s.</source>
        <translation>Ein Taint. Die angegebenen ersetzen die des Pools.</translation>
    </message>
    <message>
        <source>A node label to set.</source>
        <translation>Ein zu setzendes Knoten-Label.</translation>
    </message>
    <message>
        <source>The machine size.</source>
        <translation>Die Maschinengröße.</translation>
    </message>
    <message>
        <source>A zone to spread the nodes over.</source>
        <translation>Eine Zone, auf die die Knoten verteilt werden.</translation>
    </message>
    <message>
        <source>Use spot machines.</source>
        <translation>Spot-Maschinen verwenden.</translation>
    </message>
    <message>
        <source>Add a node pool to an AKS cluster.</source>
        <translation>Einem AKS-Cluster einen Knotenpool hinzufügen.</translation>
    </message>
    <message>
        <source>Change an AKS node pool&apos;s size, taints or labels.</source>
        <translation>Größe, Taints oder Labels eines AKS-Knotenpools ändern.</translation>
    </message>
    <message>
        <source>Delete an AKS node pool.</source>
        <translation>Einen AKS-Knotenpool löschen.</translation>
    </message>
    <message>
        <source>Options:</source>
        <translation>Optionen:</translation>
    </message>
    <message>
        <source>There is no option %1.</source>
        <translation>Es gibt keine Option %1.</translation>
    </message>
    <message>
        <source>%1 takes no value.</source>
        <translation>%1 nimmt keinen Wert an.</translation>
    </message>
    <message>
        <source>%1 needs a value.</source>
        <translation>%1 braucht einen Wert.</translation>
    </message>
    <message>
        <source>Name one or two revisions.</source>
        <translation>Geben Sie eine oder zwei Revisionen an.</translation>
    </message>
    <message>
        <source>Compare two revisions of the release, or one with the newest.</source>
        <translation>Zwei Revisionen des Releases vergleichen, oder eine mit der neuesten.</translation>
    </message>
    <message>
        <source>Unknown. %1</source>
        <translation>Unbekannt. %1</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Bereit</translation>
    </message>
    <message>
        <source>Not ready</source>
        <translation>Nicht bereit</translation>
    </message>
    <message>
        <source>Environment</source>
        <translation>Umgebung</translation>
    </message>
    <message>
        <source>Provider</source>
        <translation>Anbieter</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>Region</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Chart</translation>
    </message>
    <message>
        <source>Types</source>
        <translation>Typen</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>Warnungen</translation>
    </message>
    <message>
        <source>Release</source>
        <translation>Release</translation>
    </message>
    <message>
        <source>fleet needs --project FILE.</source>
        <translation>fleet braucht --project FILE.</translation>
    </message>
    <message>
        <source>Also read each environment&apos;s release. A row is printed as soon as its cluster answers.</source>
        <translation>Auch das Release jeder Umgebung lesen. Eine Zeile wird ausgegeben, sobald ihr Cluster antwortet.</translation>
    </message>
    <message>
        <source>Show a project&apos;s environments side by side.</source>
        <translation>Die Umgebungen eines Projekts nebeneinander anzeigen.</translation>
    </message>
    <message>
        <source>One of the project&apos;s environments.</source>
        <translation>Eine der Umgebungen des Projekts.</translation>
    </message>
    <message>
        <source>--env needs --project FILE.</source>
        <translation>--env braucht --project FILE.</translation>
    </message>
    <message>
        <source>Objects were edited or deleted directly; podwright-cli drift shows how.</source>
        <translation>Objekte wurden direkt bearbeitet oder gelöscht; podwright-cli drift zeigt, wie.</translation>
    </message>
    <message>
        <source>No object was edited or deleted directly.</source>
        <translation>Kein Objekt wurde direkt bearbeitet oder gelöscht.</translation>
    </message>
    <message>
        <source>Only its ConfigMaps and its Deployment are compared, as far as they record what was applied.</source>
        <translation>Nur seine ConfigMaps und sein Deployment werden verglichen, soweit sie festhalten, was angewendet wurde.</translation>
    </message>
    <message>
        <source>There is nothing to adopt.</source>
        <translation>Es gibt nichts zu übernehmen.</translation>
    </message>
    <message>
        <source>Compare the release with its live objects, and with -f. Exit 3 if they differ.</source>
        <translation>Das Release mit seinen Objekten im Cluster und mit -f vergleichen. Exit-Code 3 bei Abweichungen.</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>%1: the model has %2; the pod has %3</source>
        <translation>%1: Das Modell hat %2, der Pod hat %3</translation>
    </message>
    <message>
        <source>Apply every operation, even to an object from a cluster that shows it already.</source>
        <translation>Jede Operation anwenden, auch auf ein Objekt aus einem Cluster, das sie schon zeigt.</translation>
    </message>
    <message>
        <source>Allow the provider or the cloud resource ID to change.</source>
        <translation>Eine Änderung des Anbieters oder der Cloud-Ressourcen-ID erlauben.</translation>
    </message>
    <message>
        <source>Stop on errors or warnings in the values, and on a pod that the cluster would refuse.</source>
        <translation>Bei Fehlern oder Warnungen in den Werten abbrechen, ebenso bei einem Pod, den der Cluster ablehnen würde.</translation>
    </message>
    <message>
        <source>--against-git needs real files.</source>
        <translation>--against-git braucht echte Dateien.</translation>
    </message>
    <message>
        <source>report needs one thing to compare with.</source>
        <translation>report braucht genau ein Vergleichsziel.</translation>
    </message>
    <message>
        <source>Give --against FILE, --against-env NAME, --against-git REF, --against-live or --against-chart-version VERSION.</source>
        <translation>Geben Sie --against FILE, --against-env NAME, --against-git REF, --against-live oder --against-chart-version VERSION an.</translation>
    </message>
    <message>
        <source>--against-env needs --project FILE.</source>
        <translation>--against-env braucht --project FILE.</translation>
    </message>
    <message>
        <source>Compare with another environment of the project.</source>
        <translation>Mit einer anderen Umgebung des Projekts vergleichen.</translation>
    </message>
    <message>
        <source>Compare with the same files in a git commit.</source>
        <translation>Mit denselben Dateien in einem Git-Commit vergleichen.</translation>
    </message>
    <message>
        <source>Compare with the values of the release in the cluster.</source>
        <translation>Mit den Werten des Releases im Cluster vergleichen.</translation>
    </message>
    <message>
        <source>The Gateway&apos;s name, if not the one in the values.</source>
        <translation>Der Name des Gateways, falls nicht der aus den Werten.</translation>
    </message>
    <message>
        <source>Until it is corrected, the target is not known.</source>
        <translation>Bis zur Korrektur ist das Ziel nicht bekannt.</translation>
    </message>
    <message>
        <source>A patch removes or moves a container, so the operator&apos;s own are not known.</source>
        <translation>Ein Patch entfernt oder verschiebt einen Container, daher sind die des Operators nicht bekannt.</translation>
    </message>
    <message>
        <source>The pod&apos;s requests do not match %1 as it is now.</source>
        <translation>Die Requests des Pods passen nicht zum jetzigen Stand von %1.</translation>
    </message>
    <message>
        <source>Choose a pod that started after the type was last changed.</source>
        <translation>Wählen Sie einen Pod, der nach der letzten Änderung des Typs gestartet ist.</translation>
    </message>
    <message>
        <source>This pod predates the current patches: it lacks %1 of their %2 effects.</source>
        <translation>Dieser Pod ist älter als die aktuellen Patches: Es fehlen ihm %1 von %2 Effekten.</translation>
    </message>
    <message>
        <source>A current patch fails on this pod, so the pod may predate it.</source>
        <translation>Ein aktueller Patch schlägt bei diesem Pod fehl, der Pod ist also womöglich älter.</translation>
    </message>
    <message>
        <source>This pod shows the current patches, and rules of placement that none of them sets. Those come from an earlier patch, its workload or a webhook.</source>
        <translation>Dieser Pod zeigt die aktuellen Patches sowie Platzierungsregeln, die keiner von ihnen setzt. Diese stammen von einem früheren Patch, seinem Workload oder einem Webhook.</translation>
    </message>
    <message>
        <source>This pod shows the current patches, as far as they leave a trace.</source>
        <translation>Dieser Pod zeigt die aktuellen Patches, soweit sie Spuren hinterlassen.</translation>
    </message>
    <message>
        <source>This pod shows all of the current patches.</source>
        <translation>Dieser Pod zeigt alle aktuellen Patches.</translation>
    </message>
    <message>
        <source>This is not one of the operator&apos;s Ray pods: it lacks the annotation %1.</source>
        <translation>Dies ist kein Ray-Pod des Operators: Ihm fehlt die Annotation %1.</translation>
    </message>
    <message>
        <source>This pod predates the current values, which have no usable instance type %1.</source>
        <translation>Dieser Pod ist älter als die aktuellen Werte, die keinen nutzbaren Instanztyp %1 haben.</translation>
    </message>
    <message>
        <source>Its requests do not match %1 as it is now.</source>
        <translation>Seine Requests passen nicht zum jetzigen Stand von %1.</translation>
    </message>
    <message>
        <source>This file holds no Pod or Ingress.</source>
        <translation>Diese Datei enthält weder Pod noch Ingress.</translation>
    </message>
    <message>
        <source>This file holds a %1, not a Pod or an Ingress.</source>
        <translation>Diese Datei enthält ein Objekt der Art %1, keinen Pod und keinen Ingress.</translation>
    </message>
    <message>
        <source>Save one with kubectl get pod NAME -o yaml.</source>
        <translation>Speichern Sie einen mit kubectl get pod NAME -o yaml.</translation>
    </message>
    <message>
        <source>Give CPU and memory.</source>
        <translation>Geben Sie CPU und Speicher an.</translation>
    </message>
    <message>
        <source>Accepts the taint %1</source>
        <translation>Toleriert den Taint %1</translation>
    </message>
    <message>
        <source>If possible: %1</source>
        <translation>Wenn möglich: %1</translation>
    </message>
    <message>
        <source>Claim %1</source>
        <translation>Claim %1</translation>
    </message>
    <message>
        <source>Secret %1</source>
        <translation>Secret %1</translation>
    </message>
    <message>
        <source>ConfigMap %1</source>
        <translation>ConfigMap %1</translation>
    </message>
    <message>
        <source>The node&apos;s folder %1</source>
        <translation>Ordner %1 des Knotens</translation>
    </message>
    <message>
        <source>NFS share %1:%2</source>
        <translation>NFS-Freigabe %1:%2</translation>
    </message>
    <message>
        <source>Memory disk %1</source>
        <translation>RAM-Disk %1</translation>
    </message>
    <message>
        <source>Scratch space %1</source>
        <translation>Temporärer Speicher %1</translation>
    </message>
    <message>
        <source>Volume %1</source>
        <translation>Volume %1</translation>
    </message>
    <message>
        <source>%1 from the Secret %2</source>
        <translation>%1 aus dem Secret %2</translation>
    </message>
    <message>
        <source>%1 from the ConfigMap %2</source>
        <translation>%1 aus der ConfigMap %2</translation>
    </message>
    <message>
        <source>%1 from the pod&apos;s own fields</source>
        <translation>%1 aus den Feldern des Pods</translation>
    </message>
    <message>
        <source>All variables of the Secret %1</source>
        <translation>Alle Variablen des Secrets %1</translation>
    </message>
    <message>
        <source>All variables of the ConfigMap %1</source>
        <translation>Alle Variablen der ConfigMap %1</translation>
    </message>
    <message>
        <source>May trace processes</source>
        <translation>Darf Prozesse verfolgen</translation>
    </message>
    <message>
        <source>Has the capability %1</source>
        <translation>Hat die Capability %1</translation>
    </message>
    <message>
        <source>Traffic follows the action %1</source>
        <translation>Verkehr folgt der Aktion %1</translation>
    </message>
    <message>
        <source>Traffic goes to %1</source>
        <translation>Verkehr geht an %1</translation>
    </message>
    <message>
        <source>Node %1 only</source>
        <translation>Nur Knoten %1</translation>
    </message>
    <message>
        <source>Placed by the scheduler %1</source>
        <translation>Vom Scheduler %1 platziert</translation>
    </message>
    <message>
        <source>Priority class %1</source>
        <translation>Prioritätsklasse %1</translation>
    </message>
    <message>
        <source>Waits at the gate %1</source>
        <translation>Wartet am Gate %1</translation>
    </message>
    <message>
        <source>Waits in the Kueue queue %1</source>
        <translation>Wartet in der Kueue-Warteschlange %1</translation>
    </message>
    <message>
        <source>Runs as user %1</source>
        <translation>Läuft als Benutzer %1</translation>
    </message>
    <message>
        <source>Account %1</source>
        <translation>Account %1</translation>
    </message>
    <message>
        <source>Pulls images with the Secret %1</source>
        <translation>Lädt Images mit dem Secret %1</translation>
    </message>
    <message>
        <source>Has the account&apos;s token</source>
        <translation>Hat das Token des Accounts</translation>
    </message>
    <message>
        <source>Has no token of the account</source>
        <translation>Hat kein Token des Accounts</translation>
    </message>
    <message>
        <source>Volumes belong to group %1</source>
        <translation>Volumes gehören der Gruppe %1</translation>
    </message>
    <message>
        <source>Has all rights on its node</source>
        <translation>Hat alle Rechte auf seinem Knoten</translation>
    </message>
    <message>
        <source>Is not privileged</source>
        <translation>Ist nicht privilegiert</translation>
    </message>
    <message>
        <source>Drops the capability %1</source>
        <translation>Gibt die Capability %1 ab</translation>
    </message>
    <message>
        <source>Uses Azure workload identity</source>
        <translation>Nutzt Azure Workload Identity</translation>
    </message>
    <message>
        <source>Uses no Azure workload identity</source>
        <translation>Nutzt keine Azure Workload Identity</translation>
    </message>
    <message>
        <source>Gets Azure&apos;s identity proxy</source>
        <translation>Erhält den Identitäts-Proxy von Azure</translation>
    </message>
    <message>
        <source>Gets no identity proxy</source>
        <translation>Erhält keinen Identitäts-Proxy</translation>
    </message>
    <message>
        <source>Identity proxy on port %1</source>
        <translation>Identitäts-Proxy auf Port %1</translation>
    </message>
    <message>
        <source>Ingress class %1</source>
        <translation>Ingress-Klasse %1</translation>
    </message>
    <message>
        <source>Host %1</source>
        <translation>Host %1</translation>
    </message>
    <message>
        <source>Reached at %1</source>
        <translation>Erreichbar unter %1</translation>
    </message>
    <message>
        <source>Shares the load balancer %1</source>
        <translation>Teilt den Load Balancer %1</translation>
    </message>
    <message>
        <source>Load balancer action %1</source>
        <translation>Load-Balancer-Aktion %1</translation>
    </message>
    <message>
        <source>Load balancer %1: %2</source>
        <translation>Load Balancer %1: %2</translation>
    </message>
    <message>
        <source>NGINX %1: %2</source>
        <translation>NGINX %1: %2</translation>
    </message>
    <message>
        <source>TLS with the Secret %1</source>
        <translation>TLS mit dem Secret %1</translation>
    </message>
    <message>
        <source>Behind the gateway %1</source>
        <translation>Hinter dem Gateway %1</translation>
    </message>
    <message>
        <source>Service of type %1</source>
        <translation>Service vom Typ %1</translation>
    </message>
    <message>
        <source>Port %1</source>
        <translation>Port %1</translation>
    </message>
    <message>
        <source>Uses the node&apos;s network</source>
        <translation>Nutzt das Netzwerk des Knotens</translation>
    </message>
    <message>
        <source>Has a network of its own</source>
        <translation>Hat ein eigenes Netzwerk</translation>
    </message>
    <message>
        <source>The autoscaler never evicts it</source>
        <translation>Der Autoscaler räumt ihn nie</translation>
    </message>
    <message>
        <source>The autoscaler may evict it</source>
        <translation>Der Autoscaler darf ihn räumen</translation>
    </message>
    <message>
        <source>Volume %1 at %2</source>
        <translation>Volume %1 unter %2</translation>
    </message>
    <message>
        <source>Requests %2 of %1</source>
        <translation>Fordert %2 %1 an</translation>
    </message>
    <message>
        <source>At most %2 of %1</source>
        <translation>Höchstens %2 %1</translation>
    </message>
    <message>
        <source>Sidecar %1</source>
        <translation>Sidecar %1</translation>
    </message>
    <message>
        <source>Init container %1</source>
        <translation>Init-Container %1</translation>
    </message>
    <message>
        <source>Image %1</source>
        <translation>Image %1</translation>
    </message>
    <message>
        <source>Runtime class %1</source>
        <translation>Runtime-Klasse %1</translation>
    </message>
    <message>
        <source>Gets %1 s to stop</source>
        <translation>Hat %1 s zum Beenden</translation>
    </message>
    <message>
        <source>Is ended after %1 s</source>
        <translation>Wird nach %1 s beendet</translation>
    </message>
    <message>
        <source>Karpenter never disrupts it</source>
        <translation>Karpenter unterbricht ihn nie</translation>
    </message>
    <message>
        <source>Karpenter may disrupt it</source>
        <translation>Karpenter darf ihn unterbrechen</translation>
    </message>
    <message>
        <source>Label %1=%2</source>
        <translation>Label %1=%2</translation>
    </message>
    <message>
        <source>Annotation %1=%2</source>
        <translation>Annotation %1=%2</translation>
    </message>
    <message>
        <source>the whole object</source>
        <translation>das ganze Objekt</translation>
    </message>
    <message>
        <source>An operation without a path</source>
        <translation>Eine Operation ohne Pfad</translation>
    </message>
    <message>
        <source>Removes %1</source>
        <translation>Entfernt %1</translation>
    </message>
    <message>
        <source>Copies %1 to %2</source>
        <translation>Kopiert %1 nach %2</translation>
    </message>
    <message>
        <source>Moves %1 to %2</source>
        <translation>Verschiebt %1 nach %2</translation>
    </message>
    <message>
        <source>Blocks the object unless %1 is %2</source>
        <translation>Blockiert das Objekt, wenn %1 nicht %2 ist</translation>
    </message>
    <message>
        <source>An unknown operation on %1</source>
        <translation>Eine unbekannte Operation für %1</translation>
    </message>
    <message>
        <source>Adds %2 to %1</source>
        <translation>Ergänzt %1 um %2</translation>
    </message>
    <message>
        <source>Sets %1 to %2</source>
        <translation>Setzt %1 auf %2</translation>
    </message>
    <message>
        <source>, or: </source>
        <translation>, oder: </translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 unter %2</translation>
    </message>
    <message>
        <source>%1; %2 more</source>
        <translation>%1; %2 weitere</translation>
    </message>
    <message>
        <source>A patched object does not show whether this was done, so it is not done again.</source>
        <translation>Einem gepatchten Objekt ist nicht anzusehen, ob dies geschehen ist, daher wird es nicht wiederholt.</translation>
    </message>
    <message>
        <source>Spot nodes only</source>
        <translation>Nur Spot-Knoten</translation>
    </message>
    <message>
        <source>Never spot nodes</source>
        <translation>Nie Spot-Knoten</translation>
    </message>
    <message>
        <source>On-demand nodes only</source>
        <translation>Nur On-Demand-Knoten</translation>
    </message>
    <message>
        <source>Never on-demand nodes</source>
        <translation>Nie On-Demand-Knoten</translation>
    </message>
    <message>
        <source>Pool %1 only</source>
        <translation>Nur Pool %1</translation>
    </message>
    <message>
        <source>Never pool %1</source>
        <translation>Nie Pool %1</translation>
    </message>
    <message>
        <source>Zone %1 only</source>
        <translation>Nur Zone %1</translation>
    </message>
    <message>
        <source>Never zone %1</source>
        <translation>Nie Zone %1</translation>
    </message>
    <message>
        <source>Nodes of size %1</source>
        <translation>Knoten der Größe %1</translation>
    </message>
    <message>
        <source>Never nodes of size %1</source>
        <translation>Nie Knoten der Größe %1</translation>
    </message>
    <message>
        <source>Never nodes with %1</source>
        <translation>Nie Knoten mit %1</translation>
    </message>
    <message>
        <source>Nodes labelled %1=%2</source>
        <translation>Knoten mit Label %1=%2</translation>
    </message>
    <message>
        <source>Never nodes labelled %1=%2</source>
        <translation>Nie Knoten mit Label %1=%2</translation>
    </message>
    <message>
        <source>GPU nodes only</source>
        <translation>Nur GPU-Knoten</translation>
    </message>
    <message>
        <source>Never GPU nodes</source>
        <translation>Nie GPU-Knoten</translation>
    </message>
    <message>
        <source>Nodes with the label %1</source>
        <translation>Knoten mit dem Label %1</translation>
    </message>
    <message>
        <source>Never nodes with the label %1</source>
        <translation>Nie Knoten mit dem Label %1</translation>
    </message>
    <message>
        <source>node</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>zone</source>
        <translation>Zone</translation>
    </message>
    <message>
        <source>Nodes with %1 above %2</source>
        <translation>Knoten mit %1 über %2</translation>
    </message>
    <message>
        <source>Nodes with %1 below %2</source>
        <translation>Knoten mit %1 unter %2</translation>
    </message>
    <message>
        <source>Accepts every %1 taint</source>
        <translation>Toleriert jeden %1-Taint</translation>
    </message>
    <message>
        <source>Accepts every taint</source>
        <translation>Toleriert jeden Taint</translation>
    </message>
    <message>
        <source>Never in one %1 with pods labelled %2</source>
        <translation>Teilt nie %1 mit Pods mit Label %2</translation>
    </message>
    <message>
        <source>In one %1 with pods labelled %2</source>
        <translation>Teilt %1 mit Pods mit Label %2</translation>
    </message>
    <message>
        <source>Spread evenly by %1</source>
        <translation>Gleichmäßig verteilt nach %1</translation>
    </message>
    <message>
        <source>Where it runs</source>
        <translation>Wo er läuft</translation>
    </message>
    <message>
        <source>Resources</source>
        <translation>Ressourcen</translation>
    </message>
    <message>
        <source>Containers</source>
        <translation>Container</translation>
    </message>
    <message>
        <source>Storage</source>
        <translation>Datenspeicher</translation>
    </message>
    <message>
        <source>Identity and rights</source>
        <translation>Identität und Rechte</translation>
    </message>
    <message>
        <source>Environment variables</source>
        <translation>Umgebungsvariablen</translation>
    </message>
    <message>
        <source>Start and end</source>
        <translation>Start und Ende</translation>
    </message>
    <message>
        <source>Labels and annotations</source>
        <translation>Labels und Annotationen</translation>
    </message>
    <message>
        <source>“measuredPods” has a “head” or a “worker”, each with a list of sidecars.</source>
        <translation>„measuredPods“ enthält „head“ oder „worker“, jeweils mit einer Liste von Sidecars.</translation>
    </message>
    <message>
        <source>For example: worker: {sidecars: [{name: vector, cpu: 100m, memory: 256Mi}]}</source>
        <translation>Zum Beispiel: worker: {sidecars: [{name: vector, cpu: 100m, memory: 256Mi}]}</translation>
    </message>
    <message>
        <source>A request cannot be negative.</source>
        <translation>Ein Request darf nicht negativ sein.</translation>
    </message>
    <message>
        <source>%1 fits no node pool</source>
        <translation>%1 passt in keinen Knotenpool</translation>
    </message>
    <message>
        <source>The nearest is %1.</source>
        <translation>Am nächsten kommt %1.</translation>
    </message>
    <message>
        <source>The pod needs</source>
        <translation>Der Pod braucht</translation>
    </message>
    <message>
        <source>A node has</source>
        <translation>Ein Knoten hat</translation>
    </message>
    <message>
        <source>Set to %1</source>
        <translation>Auf %1 setzen</translation>
    </message>
    <message>
        <source>Tolerate it</source>
        <translation>Tolerieren</translation>
    </message>
    <message>
        <source>CPU</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Speicher</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Label</translation>
    </message>
    <message>
        <source>Add to the pool</source>
        <translation>Zum Pool hinzufügen</translation>
    </message>
    <message>
        <source>Taint</source>
        <translation>Taint</translation>
    </message>
    <message>
        <source>Placement</source>
        <translation>Platzierung</translation>
    </message>
    <message>
        <source>The cloud resource %1 overrules %2, so the settings of several installations are mixed into one. Give each an environment of its own, or keep the ID out of the shared file.</source>
        <translation>Die Cloud-Ressource %1 überschreibt %2, sodass die Einstellungen mehrerer Installationen vermischt werden. Geben Sie jeder eine eigene Umgebung oder lassen Sie die ID aus der gemeinsamen Datei weg.</translation>
    </message>
    <message>
        <source>The provider %1 overrules %2, so the settings of several clouds are mixed into one. Give each an environment of its own, or keep the provider out of the shared file.</source>
        <translation>Der Anbieter %1 überschreibt %2, sodass die Einstellungen mehrerer Clouds vermischt werden. Geben Sie jeder eine eigene Umgebung oder lassen Sie den Anbieter aus der gemeinsamen Datei weg.</translation>
    </message>
    <message>
        <source>The class %1 is served by a controller of %2, but the provider is %3, so nothing is likely to serve the operator&apos;s ingresses. Use a class that this cluster has.</source>
        <translation>Die Klasse %1 wird von einem Controller von %2 bedient, der Anbieter ist aber %3. Daher bedient wohl nichts die Ingresses des Operators. Verwenden Sie eine Klasse, die dieser Cluster hat.</translation>
    </message>
    <message>
        <source>The annotation %1 is read by a controller of %2, but the provider is %3, so it has no effect. Remove it, or move it to a file that only %2 clusters use.</source>
        <translation>Die Annotation %1 wird von einem Controller von %2 gelesen, der Anbieter ist aber %3. Daher ist sie wirkungslos. Entfernen Sie sie oder verschieben Sie sie in eine Datei, die nur %2-Cluster nutzen.</translation>
    </message>
    <message>
        <source>The provider changes from %1 to %2.</source>
        <translation>Der Anbieter ändert sich von %1 zu %2.</translation>
    </message>
    <message>
        <source>The cloud resource ID changes from %1 to %2.</source>
        <translation>Die Cloud-Ressourcen-ID ändert sich von %1 zu %2.</translation>
    </message>
    <message>
        <source>The operator would stop serving the cloud resource that it serves now.</source>
        <translation>Der Operator würde seine jetzige Cloud-Ressource nicht mehr bedienen.</translation>
    </message>
    <message>
        <source>Replace the cloud resource that this operator serves</source>
        <translation>Die Cloud-Ressource ersetzen, die dieser Operator bedient</translation>
    </message>
    <message>
        <source>Check that these values are meant for this cluster. If they are, add --replace-cloud-resource, or allow it in the review on the Deploy page.</source>
        <translation>Prüfen Sie, ob diese Werte für diesen Cluster gedacht sind. Falls ja, ergänzen Sie --replace-cloud-resource oder erlauben Sie es in der Durchsicht auf der Seite „Bereitstellen“.</translation>
    </message>
    <message>
        <source>Missing in the cluster: %1</source>
        <translation>Fehlt im Cluster: %1</translation>
    </message>
    <message>
        <source>Edited in the cluster: %1</source>
        <translation>Im Cluster bearbeitet: %1</translation>
    </message>
    <message>
        <source>Hook: %1</source>
        <translation>Hook: %1</translation>
    </message>
    <message numerus="yes">
        <source>Only the chart&apos;s label changes in %n object(s).</source>
        <translation>
            <numerusform>In %n Objekt ändert sich nur das Chart-Label.</numerusform>
            <numerusform>In %n Objekten ändert sich nur das Chart-Label.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is masked, and the release has several secrets that it could stand for.</source>
        <translation>%1 ist maskiert, und das Release hat mehrere Secrets, für die es stehen könnte.</translation>
    </message>
    <message>
        <source>Put the real value in its place.</source>
        <translation>Setzen Sie den echten Wert ein.</translation>
    </message>
    <message>
        <source>%1 is masked, which means keeping the deployed secret, but there is none to keep.</source>
        <translation>%1 ist maskiert, das bereitgestellte Secret soll also bleiben, doch es gibt keines.</translation>
    </message>
    <message>
        <source>The plan includes edits that are not saved: %1.</source>
        <translation>Der Plan enthält ungespeicherte Änderungen: %1.</translation>
    </message>
    <message>
        <source>The plan includes edits that are not committed to git: %1.</source>
        <translation>Der Plan enthält Änderungen, die nicht in Git committet sind: %1.</translation>
    </message>
    <message>
        <source>The outcome would be written into %1, which other environments use too.</source>
        <translation>Das Ergebnis würde in die Datei %1 geschrieben, die auch andere Umgebungen nutzen.</translation>
    </message>
    <message>
        <source>Give this environment a values file of its own.</source>
        <translation>Geben Sie dieser Umgebung eine eigene Wertedatei.</translation>
    </message>
    <message>
        <source>The release has it, but the cluster does not.</source>
        <translation>Das Release enthält es, der Cluster aber nicht.</translation>
    </message>
    <message>
        <source>It was edited in the cluster.</source>
        <translation>Es wurde im Cluster bearbeitet.</translation>
    </message>
    <message>
        <source>A hook: Helm makes it only for this change.</source>
        <translation>Ein Hook: Helm erstellt ihn nur für diese Änderung.</translation>
    </message>
    <message>
        <source>Only the chart&apos;s label</source>
        <translation>Nur das Chart-Label</translation>
    </message>
    <message numerus="yes">
        <source>%n object(s)</source>
        <translation>
            <numerusform>%n Objekt</numerusform>
            <numerusform>%n Objekte</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n line(s)</source>
        <translation>
            <numerusform>%n Zeile</numerusform>
            <numerusform>%n Zeilen</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 to repair</source>
        <translation>%1 zu reparieren</translation>
    </message>
    <message>
        <source>%1 to add</source>
        <translation>%1 hinzuzufügen</translation>
    </message>
    <message>
        <source>%1 to change</source>
        <translation>%1 zu ändern</translation>
    </message>
    <message>
        <source>%1 to remove</source>
        <translation>%1 zu entfernen</translation>
    </message>
    <message>
        <source>%1 to relabel</source>
        <translation>%1 mit neuem Label</translation>
    </message>
    <message>
        <source>%1 unchanged</source>
        <translation>%1 unverändert</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>Effekt</translation>
    </message>
    <message>
        <source>missing</source>
        <translation>fehlt</translation>
    </message>
    <message>
        <source>edited</source>
        <translation>bearbeitet</translation>
    </message>
    <message>
        <source>add</source>
        <translation>neu</translation>
    </message>
    <message>
        <source>change</source>
        <translation>ändern</translation>
    </message>
    <message>
        <source>remove</source>
        <translation>entfernen</translation>
    </message>
    <message>
        <source>hook</source>
        <translation>Hook</translation>
    </message>
    <message>
        <source>label</source>
        <translation>Label</translation>
    </message>
    <message>
        <source>It was made for another environment.</source>
        <translation>Er wurde für eine andere Umgebung erstellt.</translation>
    </message>
    <message>
        <source>The release&apos;s objects have changed since it was made.</source>
        <translation>Die Objekte des Releases haben sich seit seiner Erstellung geändert.</translation>
    </message>
    <message>
        <source>The target has changed since it was made.</source>
        <translation>Das Ziel hat sich seit seiner Erstellung geändert.</translation>
    </message>
    <message>
        <source>Environment: %1 (protected)</source>
        <translation>Umgebung: %1 (geschützt)</translation>
    </message>
    <message>
        <source>Environment: %1</source>
        <translation>Umgebung: %1</translation>
    </message>
    <message>
        <source>Danger</source>
        <translation>Gefahr</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>Objekte</translation>
    </message>
    <message>
        <source>Fingerprint: %1</source>
        <translation>Fingerabdruck: %1</translation>
    </message>
    <message>
        <source>Removed patch %1: %2</source>
        <translation>Patch %1 entfernt: %2</translation>
    </message>
    <message>
        <source>Added patch %1: %2</source>
        <translation>Patch %1 hinzugefügt: %2</translation>
    </message>
    <message>
        <source>Moved patch %1 to place %2: %3</source>
        <translation>Patch %1 an Stelle %2 verschoben: %3</translation>
    </message>
    <message>
        <source>Changed patch %1: %2</source>
        <translation>Patch %1 geändert: %2</translation>
    </message>
    <message numerus="yes">
        <source>%n other patch(es) unchanged.</source>
        <translation>
            <numerusform>%n weiterer Patch unverändert.</numerusform>
            <numerusform>%n weitere Patches unverändert.</numerusform>
        </translation>
    </message>
    <message>
        <source>Added instance type %1</source>
        <translation>Instanztyp %1 hinzugefügt</translation>
    </message>
    <message>
        <source>Removed instance type %1</source>
        <translation>Instanztyp %1 entfernt</translation>
    </message>
    <message>
        <source>Changed instance type %1</source>
        <translation>Instanztyp %1 geändert</translation>
    </message>
    <message numerus="yes">
        <source>%n other instance type(s) unchanged.</source>
        <translation>
            <numerusform>%n weiterer Instanztyp unverändert.</numerusform>
            <numerusform>%n weitere Instanztypen unverändert.</numerusform>
        </translation>
    </message>
    <message>
        <source>This launches a real workspace in the cloud %1, which takes minutes and costs money.</source>
        <translation>Das startet einen echten Workspace in der Cloud %1, was Minuten dauert und Geld kostet.</translation>
    </message>
    <message>
        <source>Launch</source>
        <translation>Starten</translation>
    </message>
    <message>
        <source>Passed: a workspace was launched.</source>
        <translation>Bestanden: Ein Workspace wurde gestartet.</translation>
    </message>
    <message>
        <source>The job runs in the cloud %1. Everything in %2 is uploaded with it.</source>
        <translation>Der Job läuft in der Cloud %1. Alles in %2 wird mit hochgeladen.</translation>
    </message>
    <message>
        <source>Submit</source>
        <translation>Einreichen</translation>
    </message>
    <message>
        <source>Job</source>
        <translation>Job</translation>
    </message>
    <message>
        <source>The job&apos;s file has changed since it was read.</source>
        <translation>Die Datei des Jobs hat sich seit dem Lesen geändert.</translation>
    </message>
    <message>
        <source>Write the rules</source>
        <translation>Regeln schreiben</translation>
    </message>
    <message>
        <source>CORS</source>
        <translation>CORS</translation>
    </message>
    <message>
        <source>%1 is masked, so it stays as it is. Azure does not say whether the extension has it.</source>
        <translation>%1 ist maskiert und bleibt daher unverändert. Azure sagt nicht, ob die Erweiterung diesen Wert hat.</translation>
    </message>
    <message>
        <source>Put the real secrets in the place of the masks, so that all settings can be sent anew.</source>
        <translation>Ersetzen Sie die Masken durch die echten Secrets, damit alle Einstellungen neu gesendet werden können.</translation>
    </message>
    <message>
        <source>Update</source>
        <translation>Aktualisieren</translation>
    </message>
    <message>
        <source>The operator will be removed from %1. Stop its workloads first.</source>
        <translation>Der Operator wird aus %1 entfernt. Stoppen Sie zuerst seine Workloads.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>The gateway has changed since it was read.</source>
        <translation>Das Gateway hat sich seit dem Lesen geändert.</translation>
    </message>
    <message>
        <source>This changes the cluster %1.</source>
        <translation>Das ändert den Cluster %1.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Erstellen</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Anwenden</translation>
    </message>
    <message>
        <source>The cloud resource has changed since it was read.</source>
        <translation>Die Cloud-Ressource hat sich seit dem Lesen geändert.</translation>
    </message>
    <message>
        <source>Delete and recreate</source>
        <translation>Löschen und neu erstellen</translation>
    </message>
    <message>
        <source>Fields</source>
        <translation>Felder</translation>
    </message>
    <message>
        <source>Azure&apos;s what-if</source>
        <translation>What-if von Azure</translation>
    </message>
    <message>
        <source>revision %1 of the release %2</source>
        <translation>Revision %1 des Releases %2</translation>
    </message>
    <message>
        <source>The repository has no commit “%1”.</source>
        <translation>Das Repository hat keinen Commit „%1“.</translation>
    </message>
    <message>
        <source>Name a branch, a tag or a commit, such as main or HEAD~1.</source>
        <translation>Geben Sie einen Branch, ein Tag oder einen Commit an, etwa main oder HEAD~1.</translation>
    </message>
    <message>
        <source>%1 does not have %2.</source>
        <translation>%1 enthält %2 nicht.</translation>
    </message>
    <message>
        <source>Name a commit that has the file.</source>
        <translation>Geben Sie einen Commit an, der die Datei enthält.</translation>
    </message>
    <message>
        <source>Applied without Helm</source>
        <translation>Ohne Helm angewendet</translation>
    </message>
    <message>
        <source>%1, revision %2</source>
        <translation>%1, Revision %2</translation>
    </message>
    <message>
        <source>Not installed</source>
        <translation>Nicht installiert</translation>
    </message>
    <message>
        <source>Edited in the cluster; values not deployed</source>
        <translation>Im Cluster bearbeitet; Werte nicht bereitgestellt</translation>
    </message>
    <message>
        <source>Edited in the cluster</source>
        <translation>Im Cluster bearbeitet</translation>
    </message>
    <message>
        <source>Values not deployed</source>
        <translation>Werte nicht bereitgestellt</translation>
    </message>
    <message>
        <source>In step</source>
        <translation>Synchron</translation>
    </message>
    <message>
        <source>The environment names no cluster.</source>
        <translation>Die Umgebung nennt keinen Cluster.</translation>
    </message>
    <message>
        <source>Give its target a context.</source>
        <translation>Geben Sie ihrem Ziel einen Kontext.</translation>
    </message>
    <message>
        <source>the pod of %1</source>
        <translation>den Pod von %1</translation>
    </message>
    <message>
        <source>Helm&apos;s record of the revision</source>
        <translation>Helms Eintrag der Revision</translation>
    </message>
    <message>
        <source>the namespace does not exist</source>
        <translation>der Namespace existiert nicht</translation>
    </message>
    <message>
        <source>the namespace is being deleted</source>
        <translation>der Namespace wird gerade gelöscht</translation>
    </message>
    <message>
        <source>Create it, or take it out of workloads.managedNamespaces.</source>
        <translation>Erstellen Sie ihn oder entfernen Sie ihn aus workloads.managedNamespaces.</translation>
    </message>
    <message>
        <source>you may not read the namespace, whose labels set its Pod Security level</source>
        <translation>Sie dürfen den Namespace nicht lesen, dessen Labels seine Pod-Security-Stufe festlegen</translation>
    </message>
    <message>
        <source>you may not list limit ranges</source>
        <translation>Sie dürfen keine LimitRanges auflisten</translation>
    </message>
    <message>
        <source>you may not list quotas</source>
        <translation>Sie dürfen keine Kontingente auflisten</translation>
    </message>
    <message>
        <source>Create it.</source>
        <translation>Erstellen Sie das Objekt.</translation>
    </message>
    <message>
        <source>Create it, or change %1.</source>
        <translation>Erstellen Sie das Objekt oder ändern Sie %1.</translation>
    </message>
    <message>
        <source>The operator may not copy it from %1 unless it has the label %2=true.</source>
        <translation>Der Operator darf das Objekt nur aus %1 kopieren, wenn es das Label %2=true hat.</translation>
    </message>
    <message>
        <source>No Pod Security label stands against the pods.</source>
        <translation>Kein Pod-Security-Label steht den Pods entgegen.</translation>
    </message>
    <message>
        <source>No quota or limit range stands against the pods.</source>
        <translation>Kein Kontingent und keine LimitRange steht den Pods entgegen.</translation>
    </message>
    <message>
        <source>No claim, Secret, ConfigMap or class that the pods name is missing.</source>
        <translation>Von den Claims, Secrets, ConfigMaps und Klassen, die die Pods nennen, fehlt nichts.</translation>
    </message>
    <message>
        <source>You may not read these objects, so whether they have drifted is unknown: %1.</source>
        <translation>Sie dürfen diese Objekte nicht lesen, daher ist unbekannt, ob es Drift gibt: %1.</translation>
    </message>
    <message>
        <source>In a ConfigMap</source>
        <translation>In einer ConfigMap</translation>
    </message>
    <message>
        <source>Values that are not deployed</source>
        <translation>Nicht bereitgestellte Werte</translation>
    </message>
    <message>
        <source>There is no release whose values could take the edits over. podwright-cli import makes values from the ConfigMaps.</source>
        <translation>Es gibt kein Release, dessen Werte die Änderungen übernehmen könnten. podwright-cli import erzeugt Werte aus den ConfigMaps.</translation>
    </message>
    <message>
        <source>Values cannot say what happened to %1. A deploy restores it.</source>
        <translation>Was mit %1 geschehen ist, lässt sich nicht in Werten ausdrücken. Eine Bereitstellung stellt es wieder her.</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Restore the budget in “%1”?</source>
        <translation>Budget in „%1“ wiederherstellen?</translation>
    </message>
    <message>
        <source>Remove the budget in “%1”?</source>
        <translation>Budget in „%1“ entfernen?</translation>
    </message>
    <message>
        <source>You may change the budget.</source>
        <translation>Sie dürfen das Budget ändern.</translation>
    </message>
    <message>
        <source>You may change the ConfigMaps.</source>
        <translation>Sie dürfen die ConfigMaps ändern.</translation>
    </message>
    <message>
        <source>Revision %1 failed, and parts of it may be in the cluster. Revision %2 is the last that ran.</source>
        <translation>Revision %1 ist fehlgeschlagen, und Teile davon können im Cluster sein. Revision %2 ist die letzte, die lief.</translation>
    </message>
    <message>
        <source>Revision %1 failed, and no revision has run yet.</source>
        <translation>Revision %1 ist fehlgeschlagen, und bisher lief keine Revision.</translation>
    </message>
    <message>
        <source>The operator in %1 was applied without a Helm release, so Podwright only reads it.</source>
        <translation>Der Operator in %1 wurde ohne Helm-Release angewendet, daher liest Podwright ihn nur.</translation>
    </message>
    <message>
        <source>podwright-cli status and drift work without one.</source>
        <translation>podwright-cli status und drift funktionieren auch ohne.</translation>
    </message>
    <message>
        <source>A temporary ingress is created in the namespace %1 of “%2”. Its group must be the one that your ingress patch sets.</source>
        <translation>Im Namespace %1 von „%2“ wird ein temporärer Ingress erstellt. Seine Gruppe muss die sein, die Ihr Ingress-Patch setzt.</translation>
    </message>
    <message>
        <source>Create the ingress</source>
        <translation>Ingress erstellen</translation>
    </message>
    <message>
        <source>The load balancer&apos;s hostname goes into %1.</source>
        <translation>Der Hostname des Load Balancers kommt in %1.</translation>
    </message>
    <message>
        <source>The load balancer&apos;s hostname is %1.</source>
        <translation>Der Hostname des Load Balancers ist %1.</translation>
    </message>
    <message>
        <source>You may not list the pods in %1, so they are left out.</source>
        <translation>Sie dürfen die Pods in %1 nicht auflisten, daher fehlen sie hier.</translation>
    </message>
    <message>
        <source>%1 was scaled to 0.</source>
        <translation>%1 wurde auf 0 skaliert.</translation>
    </message>
    <message>
        <source>It is being deleted.</source>
        <translation>Er wird gerade gelöscht.</translation>
    </message>
    <message>
        <source>It waits at the scheduling gate %1 until Kueue admits it. Look at its queue&apos;s quota.</source>
        <translation>Er wartet am Scheduling-Gate %1, bis Kueue ihn zulässt. Prüfen Sie das Kontingent seiner Warteschlange.</translation>
    </message>
    <message>
        <source>It waits at the scheduling gate %1 until the controller that set it takes it away.</source>
        <translation>Er wartet am Scheduling-Gate %1, bis der Controller, der es gesetzt hat, es entfernt.</translation>
    </message>
    <message>
        <source>It is on the node %1, but a container cannot start (%2).</source>
        <translation>Er ist auf dem Knoten %1, aber ein Container kann nicht starten (%2).</translation>
    </message>
    <message>
        <source>It seems to fit the node %1, but the scheduler says: %2</source>
        <translation>Er scheint auf den Knoten %1 zu passen, aber der Scheduler meldet: %2</translation>
    </message>
    <message>
        <source>It fits the node %1, but waits for the scheduler %2. See whether that runs.</source>
        <translation>Er passt auf den Knoten %1, wartet aber auf den Scheduler %2. Prüfen Sie, ob dieser läuft.</translation>
    </message>
    <message>
        <source>Not checked in %1: %2.</source>
        <translation>In %1 nicht geprüft: %2.</translation>
    </message>
    <message>
        <source>It cannot start: %1. Create it.</source>
        <translation>Er kann nicht starten: %1. Erstellen Sie, was fehlt.</translation>
    </message>
    <message>
        <source>Its volume claim %1 is being deleted.</source>
        <translation>Sein Volume-Claim %1 wird gerade gelöscht.</translation>
    </message>
    <message>
        <source>Its volume claim %1 has lost its volume.</source>
        <translation>Sein Volume-Claim %1 hat sein Volume verloren.</translation>
    </message>
    <message>
        <source>Its volume claim %1 has no volume yet. Look at the claim&apos;s events.</source>
        <translation>Sein Volume-Claim %1 hat noch kein Volume. Sehen Sie sich die Ereignisse des Claims an.</translation>
    </message>
    <message>
        <source>It waits for pods of lower priority to leave the node %1.</source>
        <translation>Er wartet, bis Pods mit niedrigerer Priorität den Knoten %1 verlassen.</translation>
    </message>
    <message>
        <source>You may not list the nodes, so the pods were not held against them.</source>
        <translation>Sie dürfen die Knoten nicht auflisten, daher wurden die Pods nicht mit ihnen abgeglichen.</translation>
    </message>
    <message>
        <source>It has no node yet, and the scheduler has not said why.</source>
        <translation>Er hat noch keinen Knoten, und der Scheduler hat keinen Grund genannt.</translation>
    </message>
    <message>
        <source>You may not list the events in %1.</source>
        <translation>Sie dürfen die Ereignisse in %1 nicht auflisten.</translation>
    </message>
    <message>
        <source>%1 ended with exit code %2: %3</source>
        <translation>%1 endete mit Exit-Code %2: %3</translation>
    </message>
    <message>
        <source>you may not read the version of Kubernetes.</source>
        <translation>Sie dürfen die Kubernetes-Version nicht lesen.</translation>
    </message>
    <message>
        <source>you may not read whether the namespace exists.</source>
        <translation>Sie dürfen nicht abfragen, ob der Namespace existiert.</translation>
    </message>
    <message>
        <source>you may not read the ingress class or the gateway.</source>
        <translation>Sie dürfen die Ingress-Klasse oder das Gateway nicht lesen.</translation>
    </message>
    <message>
        <source>you may not list nodes and DaemonSets to find a GPU device plugin.</source>
        <translation>Sie dürfen Knoten und DaemonSets nicht auflisten, um ein GPU-Device-Plugin zu finden.</translation>
    </message>
    <message>
        <source>Not checked: %1</source>
        <translation>Nicht geprüft: %1</translation>
    </message>
    <message>
        <source>--strict stops here. %1</source>
        <translation>--strict bricht hier ab. %1</translation>
    </message>
    <message>
        <source>The release is only partly removed. Remove the cause and uninstall again.</source>
        <translation>Das Release ist nur teilweise entfernt. Beheben Sie die Ursache und deinstallieren Sie erneut.</translation>
    </message>
    <message>
        <source>Helm has forgotten the release. Delete what is left of its objects by hand.</source>
        <translation>Helm kennt das Release nicht mehr. Löschen Sie seine übrigen Objekte von Hand.</translation>
    </message>
    <message>
        <source>Revision %1 is now %2.</source>
        <translation>Revision %1 ist jetzt %2.</translation>
    </message>
    <message>
        <source>Remove the cause and deploy again, or uninstall the release.</source>
        <translation>Beheben Sie die Ursache und stellen Sie erneut bereit, oder deinstallieren Sie das Release.</translation>
    </message>
    <message>
        <source>Remove the cause and roll back to revision %1 again.</source>
        <translation>Beheben Sie die Ursache und rollen Sie erneut auf Revision %1 zurück.</translation>
    </message>
    <message>
        <source>Remove the cause and deploy again, or roll back to revision %1.</source>
        <translation>Beheben Sie die Ursache und stellen Sie erneut bereit, oder rollen Sie auf Revision %1 zurück.</translation>
    </message>
    <message>
        <source>updated</source>
        <translation>aktualisiert</translation>
    </message>
    <message>
        <source>Masked values keep the secrets of revision %1.</source>
        <translation>Maskierte Werte behalten die Secrets von Revision %1.</translation>
    </message>
    <message>
        <source>An edit made directly in %1 will be overwritten.</source>
        <translation>Eine direkt in %1 vorgenommene Änderung wird überschrieben.</translation>
    </message>
    <message>
        <source>Hooks</source>
        <translation>Hooks</translation>
    </message>
    <message>
        <source>The cluster is %1.</source>
        <translation>Der Cluster ist %1.</translation>
    </message>
    <message>
        <source>Repairing %1…</source>
        <translation>%1 wird repariert…</translation>
    </message>
    <message>
        <source>%1 could not be repaired. %2</source>
        <translation>%1 konnte nicht repariert werden. %2</translation>
    </message>
    <message>
        <source>revision %1 (chart %2, %3)</source>
        <translation>Revision %1 (Chart %2, %3)</translation>
    </message>
    <message>
        <source>Nothing differs from %1 to %2.</source>
        <translation>Zwischen %1 und %2 gibt es keinen Unterschied.</translation>
    </message>
    <message>
        <source>From %1 to %2.</source>
        <translation>Von %1 zu %2.</translation>
    </message>
    <message>
        <source>waiting</source>
        <translation>wartet</translation>
    </message>
    <message>
        <source>ready</source>
        <translation>bereit</translation>
    </message>
    <message>
        <source>not ready</source>
        <translation>nicht bereit</translation>
    </message>
    <message>
        <source>deleted</source>
        <translation>gelöscht</translation>
    </message>
    <message>
        <source>created</source>
        <translation>erstellt</translation>
    </message>
    <message>
        <source>done</source>
        <translation>fertig</translation>
    </message>
    <message>
        <source>stuck</source>
        <translation>hängt</translation>
    </message>
    <message>
        <source>unfinished</source>
        <translation>unfertig</translation>
    </message>
    <message>
        <source>not applied</source>
        <translation>nicht angewendet</translation>
    </message>
    <message>
        <source>The hook %1 did not succeed.</source>
        <translation>Der Hook %1 war nicht erfolgreich.</translation>
    </message>
    <message>
        <source>the dry run answers “%1”</source>
        <translation>der Probelauf antwortet „%1“</translation>
    </message>
    <message>
        <source>the dry run comes back with other %1</source>
        <translation>der Probelauf liefert Abweichungen bei %1</translation>
    </message>
    <message>
        <source>a dry run takes the right to create a %1</source>
        <translation>ein Probelauf braucht das Recht, Objekte der Art %1 zu erstellen</translation>
    </message>
    <message>
        <source>a dry run needs the namespace and the kind %1 to exist</source>
        <translation>für einen Probelauf müssen der Namespace und die Art %1 existieren</translation>
    </message>
    <message>
        <source>a dry run needs the namespace&apos;s default service account to exist</source>
        <translation>für einen Probelauf muss der Standard-Service-Account des Namespace existieren</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 und %2 weitere</translation>
    </message>
    <message>
        <source>every workload pod</source>
        <translation>jeden Workload-Pod</translation>
    </message>
    <message>
        <source>the pods of %1</source>
        <translation>die Pods von %1</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 und %2</translation>
    </message>
    <message>
        <source>In %1, the cluster would refuse %2: %3.</source>
        <translation>In %1 würde der Cluster %2 ablehnen: %3.</translation>
    </message>
    <message>
        <source>In %1, the cluster could not start %2: %3.</source>
        <translation>In %1 könnte der Cluster %2 nicht starten: %3.</translation>
    </message>
    <message>
        <source>In %1, the cluster would change %2: %3.</source>
        <translation>In %1 würde der Cluster %2 ändern: %3.</translation>
    </message>
    <message>
        <source>In %1, for %2: %3.</source>
        <translation>In %1 gilt für %2: %3.</translation>
    </message>
    <message>
        <source>service account</source>
        <translation>Service-Account</translation>
    </message>
    <message>
        <source>priority class</source>
        <translation>Prioritätsklasse</translation>
    </message>
    <message>
        <source>runtime class</source>
        <translation>Runtime-Klasse</translation>
    </message>
    <message>
        <source>image pull Secret</source>
        <translation>Image-Pull-Secret</translation>
    </message>
    <message>
        <source>the name of the %1 %2 depends on the workload</source>
        <translation>der Name von %1 %2 hängt vom Workload ab</translation>
    </message>
    <message>
        <source>you may not read the %1 %2</source>
        <translation>Sie dürfen %1 %2 nicht lesen</translation>
    </message>
    <message>
        <source>there is no %1 %2</source>
        <translation>%1 %2 existiert nicht</translation>
    </message>
    <message>
        <source>there is no key %1 in the %2 %3</source>
        <translation>in %2 %3 gibt es keinen Schlüssel %1</translation>
    </message>
    <message>
        <source>storage class</source>
        <translation>Speicherklasse</translation>
    </message>
    <message>
        <source>volume claim</source>
        <translation>Volume-Claim</translation>
    </message>
    <message>
        <source>the capability %1</source>
        <translation>die Capability %1</translation>
    </message>
    <message>
        <source>the sysctl %1</source>
        <translation>den sysctl-Parameter %1</translation>
    </message>
    <message>
        <source>a probe or lifecycle handler with a host</source>
        <translation>eine Probe oder einen Lifecycle-Handler mit Host</translation>
    </message>
    <message>
        <source>the %1 volume %2</source>
        <translation>das %1-Volume %2</translation>
    </message>
    <message>
        <source>Change that pod&apos;s security context in the values, or label the namespace %1.</source>
        <translation>Ändern Sie den Sicherheitskontext dieses Pods in den Werten oder geben Sie dem Namespace das Label %1.</translation>
    </message>
    <message>
        <source>Set workloads.enableProcessTracing to false, or label the namespace %1.</source>
        <translation>Setzen Sie workloads.enableProcessTracing auf false oder geben Sie dem Namespace das Label %1.</translation>
    </message>
    <message>
        <source>Change that with the patches, or label the namespace %1.</source>
        <translation>Ändern Sie das mit den Patches oder geben Sie dem Namespace das Label %1.</translation>
    </message>
    <message>
        <source>the AppArmor profile %1</source>
        <translation>das AppArmor-Profil %1</translation>
    </message>
    <message>
        <source>containers without %1</source>
        <translation>Container ohne %1</translation>
    </message>
    <message>
        <source>Pod Security “%1” forbids %2</source>
        <translation>Pod Security „%1“ verbietet %2</translation>
    </message>
    <message>
        <source>Pod Security “%1” is not enforced, but warns of %2</source>
        <translation>Pod Security „%1“ wird nicht erzwungen, beanstandet aber %2</translation>
    </message>
    <message>
        <source>wants a request of at least %1 per %2</source>
        <translation>verlangt einen Request von mindestens %1 pro %2</translation>
    </message>
    <message>
        <source>wants a limit of at most %1 per %2</source>
        <translation>verlangt ein Limit von höchstens %1 pro %2</translation>
    </message>
    <message>
        <source>wants a %1 limit of at most %2 times the request per %3</source>
        <translation>verlangt pro %3 ein %1-Limit von höchstens dem %2-Fachen des Requests</translation>
    </message>
    <message>
        <source>gives each container a limit of %1, which is less than its request</source>
        <translation>gibt jedem Container ein Limit von %1, das unter seinem Request liegt</translation>
    </message>
    <message>
        <source>the requests %1</source>
        <translation>die Requests %1</translation>
    </message>
    <message>
        <source>the limits %1</source>
        <translation>die Limits %1</translation>
    </message>
    <message>
        <source>the quota %1 allows only %2 of %3</source>
        <translation>das Kontingent %1 erlaubt für %3 nur %2</translation>
    </message>
    <message>
        <source>Raise the quota, or ask for less.</source>
        <translation>Erhöhen Sie das Kontingent oder fordern Sie weniger an.</translation>
    </message>
    <message>
        <source>the quota %1 allows %2 of %3, and %4 are in use now</source>
        <translation>das Kontingent %1 erlaubt für %3 %2, und davon sind derzeit %4 belegt</translation>
    </message>
    <message>
        <source>Raise the quota, or free some of it.</source>
        <translation>Erhöhen Sie das Kontingent oder geben Sie einen Teil davon frei.</translation>
    </message>
    <message>
        <source>the limit range %1 %2</source>
        <translation>die LimitRange %1 %2</translation>
    </message>
    <message>
        <source>Change the limit range, or the pods&apos; requests and limits.</source>
        <translation>Ändern Sie die LimitRange oder die Requests und Limits der Pods.</translation>
    </message>
    <message>
        <source>where a container states none, the limit range %1 gives it %2</source>
        <translation>wo ein Container nichts angibt, gibt ihm die LimitRange %1 %2</translation>
    </message>
    <message>
        <source>To decide these yourself, state them in the values.</source>
        <translation>Um diese selbst zu bestimmen, geben Sie sie in den Werten an.</translation>
    </message>
    <message>
        <source>the quota %1 needs every container to state %2</source>
        <translation>das Kontingent %1 verlangt, dass jeder Container %2 angibt</translation>
    </message>
    <message>
        <source>State it in the values, or give the namespace a limit range with a default.</source>
        <translation>Geben Sie es in den Werten an oder geben Sie dem Namespace eine LimitRange mit einem Standardwert.</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 in %2</translation>
    </message>
    <message>
        <source>Your rights were not checked. %1</source>
        <translation>Ihre Rechte wurden nicht geprüft. %1</translation>
    </message>
    <message>
        <source>In place of escalate and bind, it is enough to hold all that the chart&apos;s roles grant.</source>
        <translation>Statt escalate und bind genügt es, alle Rechte zu haben, die die Rollen des Charts gewähren.</translation>
    </message>
    <message>
        <source>The operator&apos;s pods are Ready only once it has registered.</source>
        <translation>Die Pods des Operators sind erst Ready, wenn er sich registriert hat.</translation>
    </message>
    <message>
        <source>Offline, the folder can only be exported.</source>
        <translation>Offline lässt sich der Ordner nur exportieren.</translation>
    </message>
    <message>
        <source>Deploying needs the token.</source>
        <translation>Zum Bereitstellen ist das Token nötig.</translation>
    </message>
    <message>
        <source>Deploying needs a sign-in to Azure.</source>
        <translation>Zum Bereitstellen ist eine Anmeldung bei Azure nötig.</translation>
    </message>
    <message>
        <source>Deploying needs a reviewed plan. Go back, and make one.</source>
        <translation>Zum Bereitstellen ist ein geprüfter Plan nötig. Gehen Sie zurück und erstellen Sie einen.</translation>
    </message>
    <message>
        <source>Deploy to “%1”, as reviewed?</source>
        <translation>Wie geprüft in „%1“ bereitstellen?</translation>
    </message>
    <message>
        <source>Deploy</source>
        <translation>Bereitstellen</translation>
    </message>
    <message>
        <source>A project can have at most %1 environments.</source>
        <translation>Ein Projekt kann höchstens %1 Umgebungen haben.</translation>
    </message>
    <message>
        <source>Split it into several projects.</source>
        <translation>Teilen Sie es in mehrere Projekte auf.</translation>
    </message>
    <message>
        <source>An environment needs a name of up to 63 letters, digits, dots and dashes.</source>
        <translation>Eine Umgebung braucht einen Namen aus bis zu 63 Buchstaben, Ziffern, Punkten und Bindestrichen.</translation>
    </message>
    <message>
        <source>There is an environment named %1 already.</source>
        <translation>Es gibt schon eine Umgebung namens %1.</translation>
    </message>
    <message>
        <source>%1 is shared by all environments already.</source>
        <translation>%1 wird schon von allen Umgebungen genutzt.</translation>
    </message>
    <message>
        <source>Choose another file.</source>
        <translation>Wählen Sie eine andere Datei.</translation>
    </message>
    <message>
        <source>A project needs at least one environment.</source>
        <translation>Ein Projekt braucht mindestens eine Umgebung.</translation>
    </message>
    <message>
        <source>The unsaved edits change %1.</source>
        <translation>Die ungespeicherten Änderungen betreffen %1.</translation>
    </message>
    <message>
        <source>The unsaved edits break %1.</source>
        <translation>Die ungespeicherten Änderungen verursachen Fehler in %1.</translation>
    </message>
    <message>
        <source>The unsaved edits break %1, and change %2.</source>
        <translation>Die ungespeicherten Änderungen verursachen Fehler in %1 und betreffen auch %2.</translation>
    </message>
    <message>
        <source>One starts with formatVersion: 1 or formatVersion: 2.</source>
        <translation>Eine solche beginnt mit formatVersion: 1 oder formatVersion: 2.</translation>
    </message>
    <message>
        <source>“%1” must be text.</source>
        <translation>„%1“ muss Text sein.</translation>
    </message>
    <message>
        <source>“environments” must be a map from names to settings.</source>
        <translation>„environments“ muss eine Map von Namen auf Einstellungen sein.</translation>
    </message>
    <message>
        <source>Write each name as a key, with no dash before it.</source>
        <translation>Schreiben Sie jeden Namen als Schlüssel, ohne Strich davor.</translation>
    </message>
    <message>
        <source>An environment is a name with its settings below it.</source>
        <translation>Eine Umgebung ist ein Name mit ihren Einstellungen darunter.</translation>
    </message>
    <message>
        <source>For example: dev: {values: [dev.yaml]}</source>
        <translation>Zum Beispiel: dev: {values: [dev.yaml]}</translation>
    </message>
    <message>
        <source>“protected” must be true or false.</source>
        <translation>„protected“ muss true oder false sein.</translation>
    </message>
    <message>
        <source>The project has several environments.</source>
        <translation>Das Projekt hat mehrere Umgebungen.</translation>
    </message>
    <message>
        <source>Choose one with --env: %1.</source>
        <translation>Wählen Sie eine mit --env: %1.</translation>
    </message>
    <message>
        <source>The project has no environment “%1”.</source>
        <translation>Das Projekt hat keine Umgebung „%1“.</translation>
    </message>
    <message>
        <source>It names none, so leave the name out.</source>
        <translation>Es nennt keine, lassen Sie den Namen also weg.</translation>
    </message>
    <message>
        <source>Podwright does not read “%1” here.</source>
        <translation>Podwright liest „%1“ an dieser Stelle nicht.</translation>
    </message>
    <message>
        <source>It needs formatVersion: 2.</source>
        <translation>Dafür ist formatVersion: 2 nötig.</translation>
    </message>
    <message>
        <source>It belongs directly below an environment&apos;s name.</source>
        <translation>Es gehört direkt unter den Namen einer Umgebung.</translation>
    </message>
    <message>
        <source>It belongs below “target”.</source>
        <translation>Es gehört unter „target“.</translation>
    </message>
    <message>
        <source>%1 and %2 deploy to the same release, so each would replace the other. Give each its own context or namespace.</source>
        <translation>%1 und %2 stellen in dasselbe Release bereit und würden einander ersetzen. Geben Sie jeder einen eigenen Kontext oder Namespace.</translation>
    </message>
    <message>
        <source>“%1” stands on line %2 already, and only this later one counts.</source>
        <translation>„%1“ steht schon in Zeile %2, und nur dieser spätere Eintrag zählt.</translation>
    </message>
    <message>
        <source>This is a project with environments, which have their own pools.</source>
        <translation>Dies ist ein Projekt mit Umgebungen, die eigene Pools haben.</translation>
    </message>
    <message>
        <source>Name it with --project, and choose one with --env.</source>
        <translation>Geben Sie es mit --project an und wählen Sie eine mit --env.</translation>
    </message>
    <message>
        <source>The cluster has no kind %1 in %2.</source>
        <translation>Der Cluster kennt in %2 keine Art %1.</translation>
    </message>
    <message>
        <source>The context “%1” has both a token and a username.</source>
        <translation>Der Kontext „%1“ hat sowohl ein Token als auch einen Benutzernamen.</translation>
    </message>
    <message>
        <source>The disk of a node that was not imported is taken to be 100 GiB.</source>
        <translation>Für den Datenträger eines nicht importierten Knotens werden 100 GiB angenommen.</translation>
    </message>
    <message>
        <source>Pending. %1</source>
        <translation>Pending. %1</translation>
    </message>
    <message>
        <source>Lost: no controller makes them again.</source>
        <translation>Verloren: Kein Controller erstellt sie neu.</translation>
    </message>
    <message>
        <source>The current context</source>
        <translation>Der aktuelle Kontext</translation>
    </message>
    <message numerus="yes">
        <source>%n error(s)</source>
        <translation>
            <numerusform>%n Fehler</numerusform>
            <numerusform>%n Fehler</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n warning(s)</source>
        <translation>
            <numerusform>%n Warnung</numerusform>
            <numerusform>%n Warnungen</numerusform>
        </translation>
    </message>
    <message>
        <source>No effect</source>
        <translation>Keine Auswirkung</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Neu</translation>
    </message>
    <message numerus="yes">
        <source>%n new error(s)</source>
        <translation>
            <numerusform>%n neuer Fehler</numerusform>
            <numerusform>%n neue Fehler</numerusform>
        </translation>
    </message>
    <message>
        <source>Not read</source>
        <translation>Nicht gelesen</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen…</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Unbekannt</translation>
    </message>
    <message>
        <source>Context %1, read at %2</source>
        <translation>Kontext %1, gelesen um %2</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>Fehlt</translation>
    </message>
    <message>
        <source>%1 is not the same in every environment.</source>
        <translation>%1 ist nicht in jeder Umgebung gleich.</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>Unsaved edits</source>
        <translation>Ungespeichert</translation>
    </message>
    <message>
        <source>Operator</source>
        <translation>Operator</translation>
    </message>
    <message>
        <source>Drift</source>
        <translation>Drift</translation>
    </message>
    <message>
        <source>Cloud resource</source>
        <translation>Cloud-Ressource</translation>
    </message>
    <message>
        <source>Protection</source>
        <translation>Schutz</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Dateien</translation>
    </message>
    <message>
        <source>Protected</source>
        <translation>Geschützt</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Übersicht</translation>
    </message>
    <message>
        <source>Environments</source>
        <translation>Umgebungen</translation>
    </message>
    <message>
        <source>Configure</source>
        <translation>Konfigurieren</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Predict</source>
        <translation>Vorhersagen</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleich</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Betreiben</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Export</translation>
    </message>
    <message>
        <source>No pod</source>
        <translation>Kein Pod</translation>
    </message>
    <message>
        <source>This rests on an estimate, or on something that is not modelled.</source>
        <translation>Dies beruht auf einer Schätzung oder auf etwas, das nicht modelliert ist.</translation>
    </message>
    <message>
        <source>No pool</source>
        <translation>Kein Pool</translation>
    </message>
    <message>
        <source>Likely no pool</source>
        <translation>Wohl kein Pool</translation>
    </message>
    <message>
        <source>%1 · %2 a node</source>
        <translation>%1 · %2 je Knoten</translation>
    </message>
    <message>
        <source>The workload must run on spot.</source>
        <translation>Der Workload muss auf Spot laufen.</translation>
    </message>
    <message>
        <source>Much of each node stays idle.</source>
        <translation>Ein großer Teil jedes Knotens bleibt ungenutzt.</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Find mistakes in the values and the workloads.</source>
        <translation>Fehler in den Werten und den Workloads finden.</translation>
    </message>
    <message>
        <source>%1 is written. Known secrets are masked; look through it before you send it.</source>
        <translation>%1 ist geschrieben. Bekannte Geheimnisse sind maskiert; sehen Sie es vor dem Senden durch.</translation>
    </message>
    <message numerus="yes">
        <source>%n node(s)</source>
        <translation>
            <numerusform>%n Knoten</numerusform>
            <numerusform>%n Knoten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n idle</source>
        <translation>
            <numerusform>%n im Leerlauf</numerusform>
            <numerusform>%n im Leerlauf</numerusform>
        </translation>
    </message>
    <message>
        <source>Pool %1: %2</source>
        <translation>Pool %1: %2</translation>
    </message>
    <message numerus="yes">
        <source>%n pod(s)</source>
        <translation>
            <numerusform>%n Pod</numerusform>
            <numerusform>%n Pods</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n waiting</source>
        <translation>
            <numerusform>%n wartend</numerusform>
            <numerusform>%n wartend</numerusform>
        </translation>
    </message>
    <message>
        <source>Ray cluster %1: %2</source>
        <translation>Ray-Cluster %1: %2</translation>
    </message>
    <message>
        <source>The cluster has no nodes.</source>
        <translation>Der Cluster hat keine Knoten.</translation>
    </message>
    <message>
        <source>Check the running operator and what it needs. Exit 1 if a check fails.</source>
        <translation>Den laufenden Operator und seine Voraussetzungen prüfen. Exit-Status 1, wenn eine Prüfung fehlschlägt.</translation>
    </message>
    <message>
        <source>Also write a masked archive for a support ticket.</source>
        <translation>Auch ein maskiertes Archiv für ein Support-Ticket schreiben.</translation>
    </message>
    <message>
        <source>Show what pods request of each pool, and each Ray cluster.</source>
        <translation>Zeigen, was Pods von jedem Pool anfordern, und jeden Ray-Cluster.</translation>
    </message>
    <message>
        <source>This is a whole workload, not an advanced configuration.</source>
        <translation>Dies ist ein ganzer Workload, keine erweiterte Konfiguration.</translation>
    </message>
    <message>
        <source>Give it with --workload, and choose its pod with --group.</source>
        <translation>Geben Sie ihn mit --workload an, und wählen Sie seinen Pod mit --group.</translation>
    </message>
    <message>
        <source>The workload has no group “%1”.</source>
        <translation>Der Workload hat keine Gruppe „%1“.</translation>
    </message>
    <message>
        <source>--workload and --group take the place of --instance-type, --role and --advanced-config.</source>
        <translation>--workload und --group ersetzen --instance-type, --role und --advanced-config.</translation>
    </message>
    <message>
        <source>A job, service, workspace or compute config.</source>
        <translation>Ein Job, Service, Workspace oder eine Compute-Config.</translation>
    </message>
    <message>
        <source>head (the default), or a worker group of the workload.</source>
        <translation>head (Standard) oder eine Worker-Gruppe des Workloads.</translation>
    </message>
    <message>
        <source>“%1” is for no resource of the job.</source>
        <translation>„%1“ gilt für keine Ressource des Jobs.</translation>
    </message>
    <message>
        <source>No environment is the cloud resource %1, so its nodes are not checked.</source>
        <translation>Keine Umgebung ist die Cloud-Ressource %1, daher werden ihre Knoten nicht geprüft.</translation>
    </message>
    <message>
        <source>The workers that the job needs to start.</source>
        <translation>Die Worker, die der Job zum Start braucht.</translation>
    </message>
    <message>
        <source>The workers that it may grow to.</source>
        <translation>Die Worker, auf die er wachsen darf.</translation>
    </message>
    <message>
        <source>The job waits %1 here.</source>
        <translation>Der Job wartet hier %1.</translation>
    </message>
    <message>
        <source>New nodes take about %1.</source>
        <translation>Neue Knoten brauchen etwa %1.</translation>
    </message>
    <message>
        <source>workloads needs --project FILE or --workload FILE.</source>
        <translation>workloads braucht --project DATEI oder --workload DATEI.</translation>
    </message>
    <message>
        <source>Say where each job and service would run.</source>
        <translation>Sagen, wo jeder Job und Service laufen würde.</translation>
    </message>
    <message>
        <source>A job, service, workspace or compute config, or a folder of them, in place of the project&apos;s.</source>
        <translation>Ein Job, Service, Workspace, eine Compute-Config oder ein Ordner davon, anstelle derer des Projekts.</translation>
    </message>
    <message>
        <source>Default: %1</source>
        <translation>Standard: %1</translation>
    </message>
    <message>
        <source>What to do at the path.</source>
        <translation>Was am Pfad geschehen soll.</translation>
    </message>
    <message>
        <source>The place in the object. Write ~1 for a slash in a key, and - for the end of a list.</source>
        <translation>Die Stelle im Objekt. Schreiben Sie ~1 für einen Schrägstrich im Schlüssel und - für das Ende einer Liste.</translation>
    </message>
    <message>
        <source>The place to copy or move from.</source>
        <translation>Die Stelle, von der kopiert oder verschoben wird.</translation>
    </message>
    <message>
        <source>What to write at the path, or to test for.</source>
        <translation>Was an den Pfad geschrieben oder dort geprüft wird.</translation>
    </message>
    <message>
        <source>The cores that the pod asks for.</source>
        <translation>Die Kerne, die der Pod anfordert.</translation>
    </message>
    <message>
        <source>The memory that the pod asks for, such as 32Gi.</source>
        <translation>Der Speicher, den der Pod anfordert, etwa 32Gi.</translation>
    </message>
    <message>
        <source>How many GPUs the pod asks for.</source>
        <translation>Wie viele GPUs der Pod anfordert.</translation>
    </message>
    <message>
        <source>How many TPU chips the pod asks for.</source>
        <translation>Wie viele TPU-Chips der Pod anfordert.</translation>
    </message>
    <message>
        <source>The kind of GPU or TPU, as Ray names it.</source>
        <translation>Die Art der GPU oder TPU, wie Ray sie nennt.</translation>
    </message>
    <message>
        <source>What a pod of this type asks for.</source>
        <translation>Was ein Pod dieses Typs anfordert.</translation>
    </message>
    <message>
        <source>Labels that the pod&apos;s node must have.</source>
        <translation>Labels, die der Knoten des Pods haben muss.</translation>
    </message>
    <message>
        <source>Taints that the pod accepts.</source>
        <translation>Taints, die der Pod akzeptiert.</translation>
    </message>
    <message>
        <source>The kind of object to patch.</source>
        <translation>Die Art des zu patchenden Objekts.</translation>
    </message>
    <message>
        <source>Limits the patch to objects whose annotations match.</source>
        <translation>Beschränkt den Patch auf Objekte mit passenden Annotationen.</translation>
    </message>
    <message>
        <source>The JSON Patch operations, which run in order.</source>
        <translation>Die JSON-Patch-Operationen, die der Reihe nach laufen.</translation>
    </message>
    <message>
        <source>This is an Anyscale workload, not values for the chart. Check it with --workload, or add it on the Workloads page.</source>
        <translation>Dies ist ein Anyscale-Workload, keine Werte für das Chart. Prüfen Sie ihn mit --workload, oder fügen Sie ihn auf der Seite „Workloads“ hinzu.</translation>
    </message>
    <message>
        <source>Workloads</source>
        <translation>Workloads</translation>
    </message>
    <message>
        <source>Workload</source>
        <translation>Workload</translation>
    </message>
    <message>
        <source>Does not run.</source>
        <translation>Läuft nicht.</translation>
    </message>
    <message>
        <source>Runs.</source>
        <translation>Läuft.</translation>
    </message>
    <message>
        <source>Helm refuses the values, so the pods are unknown.</source>
        <translation>Helm lehnt die Werte ab, daher sind die Pods unbekannt.</translation>
    </message>
    <message>
        <source>Its pods are valid, but no node pools are known to place them on.</source>
        <translation>Seine Pods sind gültig, aber es sind keine Knotenpools für ihre Platzierung bekannt.</translation>
    </message>
    <message>
        <source>Anyscale chooses the workers, so whether they fit is unknown.</source>
        <translation>Anyscale wählt die Worker, daher ist unbekannt, ob sie passen.</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 min</translation>
    </message>
    <message>
        <source>%1 h %2 min</source>
        <translation>%1 h %2 min</translation>
    </message>
    <message>
        <source>In the pod of %1, at %2: %3</source>
        <translation>Im Pod von %1, bei %2: %3</translation>
    </message>
    <message>
        <source>It comes from %1.</source>
        <translation>Es stammt aus %1.</translation>
    </message>
    <message>
        <source>Put it in quotes</source>
        <translation>In Anführungszeichen setzen</translation>
    </message>
    <message>
        <source>%1 decides when the pods may start. Its queues and quotas are outside the model.</source>
        <translation>%1 entscheidet, wann die Pods starten dürfen. Warteschlangen und Kontingente liegen außerhalb des Modells.</translation>
    </message>
    <message>
        <source>The pod of %1 fits no node pool.</source>
        <translation>Der Pod von %1 passt in keinen Knotenpool.</translation>
    </message>
    <message>
        <source>The pod of %1 fits no node pool, so the group cannot grow.</source>
        <translation>Der Pod von %1 passt in keinen Knotenpool, daher kann die Gruppe nicht wachsen.</translation>
    </message>
    <message>
        <source>The nearest is %1. %2</source>
        <translation>Am nächsten kommt %1. %2</translation>
    </message>
    <message>
        <source>A node of %1 has</source>
        <translation>Ein Knoten von %1 hat</translation>
    </message>
    <message numerus="yes">
        <source>%1 needs %n node(s) to start, and there is room for %2.</source>
        <translation>
            <numerusform>%1 braucht zum Start %n Knoten, Platz ist für %2.</numerusform>
            <numerusform>%1 braucht zum Start %n Knoten, Platz ist für %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The pool %1 has at most %n node(s).</source>
        <translation>
            <numerusform>Der Pool %1 hat höchstens %n Knoten.</numerusform>
            <numerusform>Der Pool %1 hat höchstens %n Knoten.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Allow %n node(s) in %1</source>
        <translation>
            <numerusform>%n Knoten in %1 erlauben</numerusform>
            <numerusform>%n Knoten in %1 erlauben</numerusform>
        </translation>
    </message>
    <message>
        <source>A TPU slice runs whole or not at all.</source>
        <translation>Ein TPU-Slice läuft ganz oder gar nicht.</translation>
    </message>
    <message>
        <source>All workers must share one zone.</source>
        <translation>Alle Worker müssen in einer Zone liegen.</translation>
    </message>
    <message>
        <source>min_resources asks for %1 %2, and the groups give at most %3.</source>
        <translation>min_resources verlangt %1 %2, und die Gruppen liefern höchstens %3.</translation>
    </message>
    <message>
        <source>max_resources allows %1 %2, and the smallest cluster has %3.</source>
        <translation>max_resources erlaubt %1 %2, und der kleinste Cluster hat %3.</translation>
    </message>
    <message>
        <source>That %1 fits its nodes rests on an estimate.</source>
        <translation>Dass %1 auf seine Knoten passt, beruht auf einer Schätzung.</translation>
    </message>
    <message numerus="yes">
        <source>%n node(s) of %1 find no spot capacity, and run on demand.</source>
        <translation>
            <numerusform>%n Knoten von %1 findet keine Spot-Kapazität und läuft On-Demand.</numerusform>
            <numerusform>%n Knoten von %1 finden keine Spot-Kapazität und laufen On-Demand.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing holds the pods to these zones. Set %1 to true in the values.</source>
        <translation>Nichts hält die Pods in diesen Zonen. Setzen Sie %1 in den Werten auf true.</translation>
    </message>
    <message>
        <source>There is no room in %1, which costs %2 for each zone.</source>
        <translation>In %1 ist kein Platz, was je Zone %2 kostet.</translation>
    </message>
    <message>
        <source>A new node takes about %1, and the operator ends a pod that is unscheduled for %2. Raise operator.config.unscheduledPodReaper.terminationThreshold.</source>
        <translation>Ein neuer Knoten braucht etwa %1, und der Operator beendet einen Pod, der %2 lang nicht eingeplant ist. Erhöhen Sie operator.config.unscheduledPodReaper.terminationThreshold.</translation>
    </message>
    <message>
        <source>The cluster takes about %1 to start, and %2 is %3.</source>
        <translation>Der Cluster braucht zum Start etwa %1, und %2 ist %3.</translation>
    </message>
    <message>
        <source>This breaks %1.</source>
        <translation>Damit läuft %1 nicht mehr.</translation>
    </message>
    <message>
        <source>This lets %1 run.</source>
        <translation>Damit kann %1 laufen.</translation>
    </message>
    <message>
        <source>This breaks %1 on %2.</source>
        <translation>Damit läuft %1 auf %2 nicht mehr.</translation>
    </message>
    <message>
        <source>This lets %1 run on %2.</source>
        <translation>Damit kann %1 auf %2 laufen.</translation>
    </message>
    <message>
        <source>A service runs on the primary cloud resource only.</source>
        <translation>Ein Service läuft nur auf der primären Cloud-Ressource.</translation>
    </message>
    <message>
        <source>Only jobs fall back across cloud resources.</source>
        <translation>Nur Jobs weichen auf andere Cloud-Ressourcen aus.</translation>
    </message>
    <message>
        <source>This is no job, service, workspace or compute config. It needs an entrypoint, applications, a compute_config or a head_node.</source>
        <translation>Dies ist kein Job, Service, Workspace und keine Compute-Config. Nötig ist entrypoint, applications, compute_config oder head_node.</translation>
    </message>
    <message>
        <source>%1 is written twice, and only the last one counts.</source>
        <translation>%1 steht zweimal da, und nur das letzte zählt.</translation>
    </message>
    <message>
        <source>Anyscale has no flag “%1”.</source>
        <translation>Anyscale hat kein Flag „%1“.</translation>
    </message>
    <message>
        <source>Anyscale refuses the key “%1” here.</source>
        <translation>Anyscale lehnt den Schlüssel „%1“ hier ab.</translation>
    </message>
    <message>
        <source>It belongs in %1.</source>
        <translation>Er gehört in %1.</translation>
    </message>
    <message>
        <source>Only a worker group has it.</source>
        <translation>Nur eine Worker-Gruppe hat ihn.</translation>
    </message>
    <message>
        <source>%1 must be a whole number from 0 up, without quotes.</source>
        <translation>%1 muss eine ganze Zahl ab 0 sein, ohne Anführungszeichen.</translation>
    </message>
    <message>
        <source>%1 must be a number from 0 up, without quotes.</source>
        <translation>%1 muss eine Zahl ab 0 sein, ohne Anführungszeichen.</translation>
    </message>
    <message>
        <source>%1 must be %2, and is %3.</source>
        <translation>%1 muss %2 sein, ist aber %3.</translation>
    </message>
    <message>
        <source>%1 asks for a %2 but for no GPU. Add GPU to its required_resources.</source>
        <translation>%1 verlangt eine %2, aber keine GPU. Ergänzen Sie GPU in required_resources.</translation>
    </message>
    <message>
        <source>A TPU group needs TPU and tpu_hosts, and the labels %1 and %2.</source>
        <translation>Eine TPU-Gruppe braucht TPU und tpu_hosts sowie die Labels %1 und %2.</translation>
    </message>
    <message>
        <source>Anyscale refuses %1 together with %2. Remove one.</source>
        <translation>Anyscale lehnt %1 zusammen mit %2 ab. Entfernen Sie eines.</translation>
    </message>
    <message>
        <source>%1 asks for a %2, but its node selector asks for %3.</source>
        <translation>%1 verlangt eine %2, sein Knotenselektor aber %3.</translation>
    </message>
    <message>
        <source>The node needs an instance_type or required_resources.</source>
        <translation>Der Knoten braucht instance_type oder required_resources.</translation>
    </message>
    <message>
        <source>max_nodes must be at least 1.</source>
        <translation>max_nodes muss mindestens 1 sein.</translation>
    </message>
    <message>
        <source>min_nodes is %1, and max_nodes is %2 by default. Add a max_nodes that is not lower.</source>
        <translation>min_nodes ist %1, und max_nodes ist standardmäßig %2. Ergänzen Sie ein max_nodes, das nicht kleiner ist.</translation>
    </message>
    <message>
        <source>min_nodes is %1, and max_nodes is only %2. Change one of them.</source>
        <translation>min_nodes ist %1, und max_nodes nur %2. Ändern Sie eines davon.</translation>
    </message>
    <message>
        <source>Two worker groups are called %1. Give each a name of its own.</source>
        <translation>Zwei Worker-Gruppen heißen %1. Geben Sie jeder einen eigenen Namen.</translation>
    </message>
    <message>
        <source>Anyscale refuses an empty list of zones.</source>
        <translation>Anyscale lehnt eine leere Zonenliste ab.</translation>
    </message>
    <message>
        <source>Allow all zones</source>
        <translation>Alle Zonen erlauben</translation>
    </message>
    <message>
        <source>configs needs at least one entry.</source>
        <translation>configs braucht mindestens einen Eintrag.</translation>
    </message>
    <message>
        <source>Two entries have no cloud_resource, so both mean the primary one.</source>
        <translation>Zwei Einträge haben keine cloud_resource, also meinen beide die primäre.</translation>
    </message>
    <message>
        <source>The cloud_resource %1 is named twice. Each entry needs its own.</source>
        <translation>Die cloud_resource %1 wird zweimal genannt. Jeder Eintrag braucht eine eigene.</translation>
    </message>
    <message>
        <source>All entries must be of one cloud.</source>
        <translation>Alle Einträge müssen zu einer Cloud gehören.</translation>
    </message>
    <message>
        <source>The compute config %1 is registered with Anyscale, so its nodes are unknown here.</source>
        <translation>Die Compute-Config %1 ist bei Anyscale registriert, daher sind ihre Knoten hier unbekannt.</translation>
    </message>
    <message>
        <source>%1 added</source>
        <translation>%1 hinzugefügt</translation>
    </message>
    <message>
        <source>%1 changed</source>
        <translation>%1 geändert</translation>
    </message>
    <message>
        <source>%1 removed</source>
        <translation>%1 entfernt</translation>
    </message>
    <message>
        <source>Needs sound fields</source>
        <translation>Braucht gültige Felder</translation>
    </message>
    <message>
        <source>Needs the resource&apos;s ID</source>
        <translation>Braucht die ID der Ressource</translation>
    </message>
    <message>
        <source>Needs the operator&apos;s values</source>
        <translation>Braucht die Werte des Operators</translation>
    </message>
    <message>
        <source>All are sound</source>
        <translation>Alle sind gültig</translation>
    </message>
    <message numerus="yes">
        <source>%n problem(s)</source>
        <translation>
            <numerusform>%n Problem</numerusform>
            <numerusform>%n Probleme</numerusform>
        </translation>
    </message>
    <message>
        <source>It has no ID yet</source>
        <translation>Hat noch keine ID</translation>
    </message>
    <message>
        <source>The values agree</source>
        <translation>Die Werte stimmen überein</translation>
    </message>
    <message>
        <source>The values differ</source>
        <translation>Die Werte weichen ab</translation>
    </message>
    <message>
        <source>The values have its address</source>
        <translation>Die Werte haben die Adresse</translation>
    </message>
    <message>
        <source>The values have no address</source>
        <translation>Die Werte haben keine Adresse</translation>
    </message>
    <message>
        <source>The console is allowed</source>
        <translation>Die Konsole ist erlaubt</translation>
    </message>
    <message>
        <source>Not checked yet</source>
        <translation>Noch nicht geprüft</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>Bestanden</translation>
    </message>
    <message>
        <source>Submitted</source>
        <translation>Eingereicht</translation>
    </message>
    <message>
        <source>Not submitted yet</source>
        <translation>Noch nicht eingereicht</translation>
    </message>
    <message>
        <source>Will not start</source>
        <translation>Startet nicht</translation>
    </message>
    <message>
        <source>Failing</source>
        <translation>Schlägt fehl</translation>
    </message>
    <message>
        <source>Pool is full</source>
        <translation>Pool ist voll</translation>
    </message>
    <message>
        <source>Needs a node</source>
        <translation>Braucht Knoten</translation>
    </message>
    <message>
        <source>Node starting</source>
        <translation>Knoten startet</translation>
    </message>
    <message>
        <source>Queued</source>
        <translation>Eingereiht</translation>
    </message>
    <message>
        <source>Starting</source>
        <translation>Startet</translation>
    </message>
    <message>
        <source>Being deleted</source>
        <translation>Wird gelöscht</translation>
    </message>
    <message>
        <source>Unclear</source>
        <translation>Unklar</translation>
    </message>
    <message numerus="yes">
        <source>That typically takes %n min, with the image pull.</source>
        <translation>
            <numerusform>Das dauert mit dem Laden des Images meist %n min.</numerusform>
            <numerusform>Das dauert mit dem Laden des Images meist %n min.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is growing from %2 to %3 nodes.</source>
        <translation>%1 wächst von %2 auf %3 Knoten.</translation>
    </message>
    <message>
        <source>A node is being made for it.</source>
        <translation>Dafür wird ein Knoten erstellt.</translation>
    </message>
    <message>
        <source>No node has room, and the autoscaler may add no more.</source>
        <translation>Kein Knoten hat Platz, und der Autoscaler darf keine weiteren hinzufügen.</translation>
    </message>
    <message>
        <source>The autoscaler adds no node for it: %1</source>
        <translation>Der Autoscaler fügt dafür keinen Knoten hinzu: %1</translation>
    </message>
    <message>
        <source>The autoscaler could not add a node: %1</source>
        <translation>Der Autoscaler konnte keinen Knoten hinzufügen: %1</translation>
    </message>
    <message>
        <source>The autoscaler starts a node of %1 for it, but it will not fit on that.</source>
        <translation>Der Autoscaler startet dafür einen Knoten von %1, aber der Pod wird nicht darauf passen.</translation>
    </message>
    <message>
        <source>A new node of %1 is not Ready yet.</source>
        <translation>Ein neuer Knoten von %1 ist noch nicht bereit.</translation>
    </message>
    <message numerus="yes">
        <source>%1 may have %n node(s)</source>
        <translation>
            <numerusform>%1 darf %n Knoten haben</numerusform>
            <numerusform>%1 darf %n Knoten haben</numerusform>
        </translation>
    </message>
    <message>
        <source>It starts only if other pods end, because %1 at most.</source>
        <translation>Er startet nur, wenn andere Pods enden, denn es gilt als Obergrenze: %1.</translation>
    </message>
    <message>
        <source>No node has room, and the autoscaler adds none. It fits a new node of %1.</source>
        <translation>Kein Knoten hat Platz, und der Autoscaler fügt keinen hinzu. Er passt auf einen neuen Knoten von %1.</translation>
    </message>
    <message>
        <source>You may not list the nodes, so pools and their room are hidden.</source>
        <translation>Sie dürfen die Knoten nicht auflisten, daher sind Pools und ihr Platz verborgen.</translation>
    </message>
    <message>
        <source>You may not list the pods of all namespaces, so nodes are fuller than they seem.</source>
        <translation>Sie dürfen nicht die Pods aller Namespaces auflisten, daher sind Knoten voller, als sie scheinen.</translation>
    </message>
    <message>
        <source>The values turn the gateway on, but name none.</source>
        <translation>Die Werte schalten das Gateway ein, nennen aber keines.</translation>
    </message>
    <message>
        <source>The cluster has no gateway %1.</source>
        <translation>Der Cluster hat kein Gateway %1.</translation>
    </message>
    <message>
        <source>The gateway %1 exists. Istio&apos;s gateways tell no address.</source>
        <translation>Das Gateway %1 existiert. Gateways von Istio nennen keine Adresse.</translation>
    </message>
    <message>
        <source>The gateway %1 has no address. Check its controller and its load balancer.</source>
        <translation>Das Gateway %1 hat keine Adresse. Prüfen Sie Controller und Load Balancer.</translation>
    </message>
    <message>
        <source>The values name %1, which must lead there.</source>
        <translation>Die Werte nennen %1, was dorthin führen muss.</translation>
    </message>
    <message>
        <source>The gateway %1 has the address %2.</source>
        <translation>Das Gateway %1 hat die Adresse %2.</translation>
    </message>
    <message>
        <source>The cluster has no ingress class. Install an ingress controller, or use a gateway.</source>
        <translation>Der Cluster hat keine Ingress-Klasse. Installieren Sie einen Ingress-Controller, oder nutzen Sie ein Gateway.</translation>
    </message>
    <message>
        <source>The cluster has no ingress class %1.</source>
        <translation>Der Cluster hat keine Ingress-Klasse %1.</translation>
    </message>
    <message>
        <source>There is no ingress yet, so its address is unknown. Start a workload, and ask again.</source>
        <translation>Es gibt noch keinen Ingress, daher ist seine Adresse unbekannt. Starten Sie einen Workload, und fragen Sie erneut.</translation>
    </message>
    <message>
        <source>%1 has no address. Check the ingress controller and its load balancer.</source>
        <translation>%1 hat keine Adresse. Prüfen Sie den Ingress-Controller und seinen Load Balancer.</translation>
    </message>
    <message>
        <source>The ingress address is %1.</source>
        <translation>Die Ingress-Adresse ist %1.</translation>
    </message>
    <message>
        <source>The release has no webhook.</source>
        <translation>Das Release hat keinen Webhook.</translation>
    </message>
    <message>
        <source>The cluster has no webhook %1, so Anyscale does not check the instance types.</source>
        <translation>Der Cluster hat keinen Webhook %1, daher prüft Anyscale die Instanztypen nicht.</translation>
    </message>
    <message>
        <source>The webhook admits a dry run of the live instance types.</source>
        <translation>Der Webhook lässt einen Probelauf der aktuellen Instanztypen zu.</translation>
    </message>
    <message>
        <source>No change of the instance types can be deployed.</source>
        <translation>Keine Änderung der Instanztypen lässt sich bereitstellen.</translation>
    </message>
    <message>
        <source>The webhook exists, but could not be tried.</source>
        <translation>Der Webhook existiert, ließ sich aber nicht erproben.</translation>
    </message>
    <message>
        <source>You may not list the nodes, so their GPUs are hidden.</source>
        <translation>Sie dürfen die Knoten nicht auflisten, daher sind ihre GPUs verborgen.</translation>
    </message>
    <message>
        <source>Install the device plugin, and let it tolerate the nodes&apos; taints.</source>
        <translation>Installieren Sie das Device-Plugin, und lassen Sie es die Taints der Knoten tolerieren.</translation>
    </message>
    <message>
        <source>They are new, so the driver may still be starting.</source>
        <translation>Sie sind neu, der Treiber startet also vielleicht noch.</translation>
    </message>
    <message>
        <source>No GPU node runs now, so the device plugin cannot be judged.</source>
        <translation>Gerade läuft kein GPU-Knoten, daher lässt sich das Device-Plugin nicht beurteilen.</translation>
    </message>
    <message numerus="yes">
        <source>You may list but not watch, so changes show up to %n second(s) late.</source>
        <translation>
            <numerusform>Sie dürfen auflisten, aber nicht beobachten, daher erscheinen Änderungen bis zu %n Sekunde später.</numerusform>
            <numerusform>Sie dürfen auflisten, aber nicht beobachten, daher erscheinen Änderungen bis zu %n Sekunden später.</numerusform>
        </translation>
    </message>
    <message>
        <source>Asking the operator…</source>
        <translation>Operator wird befragt…</translation>
    </message>
    <message>
        <source>Checking the cluster around it…</source>
        <translation>Der Cluster ringsum wird geprüft…</translation>
    </message>
    <message>
        <source>Operator&apos;s pods</source>
        <translation>Pods des Operators</translation>
    </message>
    <message>
        <source>Operator&apos;s health</source>
        <translation>Zustand des Operators</translation>
    </message>
    <message>
        <source>Webhook</source>
        <translation>Webhook</translation>
    </message>
    <message>
        <source>Gateway</source>
        <translation>Gateway</translation>
    </message>
    <message>
        <source>Ingress</source>
        <translation>Ingress</translation>
    </message>
    <message>
        <source>Device plugins</source>
        <translation>Device-Plugins</translation>
    </message>
    <message>
        <source>Passed: %1. Failed: %2. Warnings: %3. Unknown: %4.</source>
        <translation>Bestanden: %1. Fehlgeschlagen: %2. Warnungen: %3. Unbekannt: %4.</translation>
    </message>
    <message>
        <source>Reading the operator…</source>
        <translation>Operator wird gelesen…</translation>
    </message>
    <message>
        <source>You may not read the logs of pods here.</source>
        <translation>Sie dürfen die Logs der Pods hier nicht lesen.</translation>
    </message>
    <message>
        <source>You may not get pods/proxy, so the operator&apos;s %1 is hidden.</source>
        <translation>Sie dürfen pods/proxy nicht abrufen, daher ist %1 des Operators verborgen.</translation>
    </message>
    <message>
        <source>Asking %1 for %2 failed.</source>
        <translation>Die Abfrage von %2 bei %1 ist fehlgeschlagen.</translation>
    </message>
    <message>
        <source>No pod of the operator runs, so none can be asked.</source>
        <translation>Kein Pod des Operators läuft, daher lässt sich keiner befragen.</translation>
    </message>
    <message>
        <source>You may not list the operator&apos;s pods, so none can be asked.</source>
        <translation>Sie dürfen die Pods des Operators nicht auflisten, daher lässt sich keiner befragen.</translation>
    </message>
    <message>
        <source>The operator runs as %1. The values name no identity to compare it with.</source>
        <translation>Der Operator läuft als %1. Die Werte nennen keine Identität zum Vergleich.</translation>
    </message>
    <message>
        <source>The operator runs as %1, which is the values&apos; identity.</source>
        <translation>Der Operator läuft als %1, der Identität aus den Werten.</translation>
    </message>
    <message>
        <source>The operator runs as %1, but the values name %2.</source>
        <translation>Der Operator läuft als %1, aber die Werte nennen %2.</translation>
    </message>
    <message>
        <source>That is right only if these are two IDs of one managed identity.</source>
        <translation>Das stimmt nur, wenn dies zwei IDs derselben verwalteten Identität sind.</translation>
    </message>
    <message>
        <source>Check that the service account may use that identity, and deploy again.</source>
        <translation>Prüfen Sie, ob der Service-Account diese Identität nutzen darf, und stellen Sie erneut bereit.</translation>
    </message>
    <message numerus="yes">
        <source>Its containers have restarted %n time(s).</source>
        <translation>
            <numerusform>Seine Container wurden %n-mal neu gestartet.</numerusform>
            <numerusform>Seine Container wurden %n-mal neu gestartet.</numerusform>
        </translation>
    </message>
    <message>
        <source>The operator&apos;s own checks pass.</source>
        <translation>Die eigenen Prüfungen des Operators sind bestanden.</translation>
    </message>
    <message>
        <source>The operator&apos;s /config names no identity.</source>
        <translation>/config des Operators nennt keine Identität.</translation>
    </message>
    <message>
        <source>No release was read, so its drift is unknown.</source>
        <translation>Es wurde kein Release gelesen, daher ist der Drift unbekannt.</translation>
    </message>
    <message>
        <source>Edited or deleted directly: %1. A deploy repairs that.</source>
        <translation>Direkt geändert oder gelöscht: %1. Eine Bereitstellung repariert das.</translation>
    </message>
    <message>
        <source>You may not read the release, so its version and its drift are hidden.</source>
        <translation>Sie dürfen das Release nicht lesen, daher sind Version und Drift verborgen.</translation>
    </message>
    <message>
        <source>You may not read the operator&apos;s Deployment, so its health is hidden.</source>
        <translation>Sie dürfen das Deployment des Operators nicht lesen, daher ist sein Zustand verborgen.</translation>
    </message>
    <message>
        <source>Operator not installed</source>
        <translation>Operator nicht installiert</translation>
    </message>
    <message>
        <source>Operator not ready</source>
        <translation>Operator nicht bereit</translation>
    </message>
    <message>
        <source>Operator ready</source>
        <translation>Operator bereit</translation>
    </message>
    <message>
        <source>Operator&apos;s health unknown</source>
        <translation>Zustand des Operators unbekannt</translation>
    </message>
    <message>
        <source>Collecting logs and events…</source>
        <translation>Logs und Ereignisse werden gesammelt…</translation>
    </message>
    <message numerus="yes">
        <source>%n head(s)</source>
        <translation>
            <numerusform>%n Head</numerusform>
            <numerusform>%n Heads</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n worker(s)</source>
        <translation>
            <numerusform>%n Worker</numerusform>
            <numerusform>%n Worker</numerusform>
        </translation>
    </message>
    <message>
        <source>It has waited longer than the operator allows.</source>
        <translation>Er wartet schon länger, als der Operator erlaubt.</translation>
    </message>
    <message numerus="yes">
        <source>The operator ends it in about %n min.</source>
        <translation>
            <numerusform>Der Operator beendet ihn in etwa %n min.</numerusform>
            <numerusform>Der Operator beendet ihn in etwa %n min.</numerusform>
        </translation>
    </message>
    <message>
        <source>Ray in %1</source>
        <translation>Ray in %1</translation>
    </message>
    <message>
        <source>See which types will schedule.</source>
        <translation>Sehen Sie, welche Typen Platz finden.</translation>
    </message>
    <message>
        <source>See what the patches do.</source>
        <translation>Sehen Sie, was die Patches bewirken.</translation>
    </message>
    <message>
        <source>Or export the values.</source>
        <translation>Oder exportieren Sie die Werte.</translation>
    </message>
    <message>
        <source>See what would change.</source>
        <translation>Sehen Sie, was sich ändern würde.</translation>
    </message>
    <message>
        <source>Anyscale refuses the file.</source>
        <translation>Anyscale lehnt die Datei ab.</translation>
    </message>
    <message>
        <source>Whether it runs is unknown.</source>
        <translation>Ob er läuft, ist unbekannt.</translation>
    </message>
    <message>
        <source>Can run on %1. The order in which Anyscale tries them is unknown.</source>
        <translation>Kann auf %1 laufen. In welcher Reihenfolge Anyscale sie versucht, ist unbekannt.</translation>
    </message>
    <message>
        <source>Runs on %1.</source>
        <translation>Läuft auf %1.</translation>
    </message>
    <message>
        <source>Runs on %1, after trying %2.</source>
        <translation>Läuft auf %1, nach einem Versuch auf %2.</translation>
    </message>
    <message>
        <source>Run: %1. Do not run: %2. Unknown: %3.</source>
        <translation>Laufen: %1. Laufen nicht: %2. Unbekannt: %3.</translation>
    </message>
    <message>
        <source>The cluster sent a change that cannot be read.</source>
        <translation>Der Cluster hat eine unlesbare Änderung gesendet.</translation>
    </message>
    <message>
        <source>No instance type without a device is there for the head.</source>
        <translation>Für den Head gibt es keinen Instanztyp ohne Gerät.</translation>
    </message>
    <message>
        <source>A group&apos;s advanced config is taken to merge over the cluster&apos;s, not to replace it.</source>
        <translation>Es wird angenommen, dass die erweiterte Konfiguration einer Gruppe die des Clusters ergänzt und nicht ersetzt.</translation>
    </message>
    <message>
        <source>Patches that select an instance type are taken not to match a declared shape.</source>
        <translation>Es wird angenommen, dass Patches für einen Instanztyp nicht auf eine deklarierte Form zutreffen.</translation>
    </message>
    <message>
        <source>The required label %1 is left out: how it reaches the pod is not known.</source>
        <translation>Das verlangte Label %1 bleibt unberücksichtigt: Wie es in den Pod gelangt, ist nicht bekannt.</translation>
    </message>
    <message>
        <source>The file does not say which nodes it needs.</source>
        <translation>Die Datei sagt nicht, welche Knoten sie braucht.</translation>
    </message>
    <message>
        <source>Give the compute config itself.</source>
        <translation>Geben Sie die Compute-Config selbst an.</translation>
    </message>
    <message>
        <source>Of the job&apos;s cloud resources, only %1 is placed here.</source>
        <translation>Von den Cloud-Ressourcen des Jobs wird hier nur %1 platziert.</translation>
    </message>
    <message>
        <source>Workers are asked for only once their head runs.</source>
        <translation>Worker werden erst angefordert, wenn ihr Head läuft.</translation>
    </message>
    <message>
        <source>GPU</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>Service</source>
        <translation>Service</translation>
    </message>
    <message>
        <source>Workspace</source>
        <translation>Workspace</translation>
    </message>
    <message>
        <source>Compute config</source>
        <translation>Compute-Config</translation>
    </message>
    <message>
        <source>%1 is open already.</source>
        <translation>%1 ist bereits geöffnet.</translation>
    </message>
    <message>
        <source>under 1 min</source>
        <translation>unter 1 min</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1 h</translation>
    </message>
    <message>
        <source>%1 d</source>
        <translation>%1 d</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n node(s)</source>
        <translation>
            <numerusform>%1 von %n Knoten</numerusform>
            <numerusform>%1 von %n Knoten</numerusform>
        </translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>Other pods</source>
        <translation>Andere Pods</translation>
    </message>
    <message>
        <source>Every %1</source>
        <translation>%1: alle</translation>
    </message>
    <message>
        <source>%1: not %2</source>
        <translation>%1: nicht %2</translation>
    </message>
    <message>
        <source>%1: any</source>
        <translation>%1: beliebig</translation>
    </message>
    <message>
        <source>%1: none</source>
        <translation>%1: keine</translation>
    </message>
    <message>
        <source>Room for pods</source>
        <translation>Platz für Pods</translation>
    </message>
    <message>
        <source>System</source>
        <translation>System</translation>
    </message>
    <message>
        <source>Control plane</source>
        <translation>Control Plane</translation>
    </message>
    <message>
        <source>Spot</source>
        <translation>Spot</translation>
    </message>
    <message>
        <source>On-demand</source>
        <translation>On-Demand</translation>
    </message>
    <message>
        <source>%1 (%2 to %3)</source>
        <translation>%1 (%2 bis %3)</translation>
    </message>
    <message>
        <source>Requested in the cluster now</source>
        <translation>Jetzt im Cluster angefordert</translation>
    </message>
    <message>
        <source>Room on a node, estimated</source>
        <translation>Platz auf einem Knoten, geschätzt</translation>
    </message>
    <message>
        <source>Room on a node</source>
        <translation>Platz auf einem Knoten</translation>
    </message>
    <message>
        <source>Import node pools</source>
        <translation>Knotenpools importieren</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>In the project</source>
        <translation>Im Projekt</translation>
    </message>
    <message>
        <source>The cluster&apos;s pools appear here.</source>
        <translation>Die Pools des Clusters erscheinen hier.</translation>
    </message>
    <message>
        <source>Is replaced</source>
        <translation>Wird ersetzt</translation>
    </message>
    <message>
        <source>No pool is ticked.</source>
        <translation>Kein Pool ist angehakt.</translation>
    </message>
    <message>
        <source>Import nodes or pools</source>
        <translation>Knoten oder Pools importieren</translation>
    </message>
    <message>
        <source>Nodes and pools (*.yaml *.yml *.json);;All files (*)</source>
        <translation>Knoten und Pools (*.yaml *.yml *.json);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>missing · %1</source>
        <translation>fehlt · %1</translation>
    </message>
    <message>
        <source>chart</source>
        <translation>Chart</translation>
    </message>
    <message>
        <source>New workload</source>
        <translation>Neuer Workload</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Name</translation>
    </message>
    <message>
        <source>&amp;Kind</source>
        <translation>&amp;Art</translation>
    </message>
    <message>
        <source>&amp;Runs</source>
        <translation>&amp;Führt aus</translation>
    </message>
    <message>
        <source>Give it a name of letters, digits and hyphens. Its file is named after it.</source>
        <translation>Geben Sie einen Namen aus Buchstaben, Ziffern und Bindestrichen an. Die Datei wird danach benannt.</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1 hinzufügen</translation>
    </message>
    <message>
        <source>Add workloads</source>
        <translation>Workloads hinzufügen</translation>
    </message>
    <message>
        <source>YAML and JSON (*.yaml *.yml *.json);;All files (*)</source>
        <translation>YAML und JSON (*.yaml *.yml *.json);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1 entfernen</translation>
    </message>
    <message>
        <source>Live</source>
        <translation>Live</translation>
    </message>
    <message>
        <source>Not connected</source>
        <translation>Nicht verbunden</translation>
    </message>
    <message>
        <source>Connection lost</source>
        <translation>Verbindung verloren</translation>
    </message>
    <message>
        <source>Revision %1</source>
        <translation>Revision %1</translation>
    </message>
    <message numerus="yes">
        <source>%n object(s) drifted</source>
        <translation>
            <numerusform>%n Objekt weicht ab</numerusform>
            <numerusform>%n Objekte weichen ab</numerusform>
        </translation>
    </message>
    <message>
        <source>Deploy to install it</source>
        <translation>Zum Installieren bereitstellen</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Läuft</translation>
    </message>
    <message>
        <source>Does not run</source>
        <translation>Läuft nicht</translation>
    </message>
    <message>
        <source>%1 made again</source>
        <translation>%1 neu erstellt</translation>
    </message>
    <message numerus="yes">
        <source>%n GPU node(s) offer no GPU, such as %1.</source>
        <translation>
            <numerusform>%n GPU-Knoten bietet keine GPU an, etwa %1.</numerusform>
            <numerusform>%n GPU-Knoten bieten keine GPU an, etwa %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n node(s) offer GPUs.</source>
        <translation>
            <numerusform>%n Knoten bietet GPUs an.</numerusform>
            <numerusform>%n Knoten bieten GPUs an.</numerusform>
        </translation>
    </message>
    <message>
        <source>Needed</source>
        <translation>Nötig</translation>
    </message>
    <message>
        <source>Allowed</source>
        <translation>Erlaubt</translation>
    </message>
    <message>
        <source>One node</source>
        <translation>Ein Knoten</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Jetzt</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>Mindestens</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>Höchstens</translation>
    </message>
    <message>
        <source>US dollars for an hour, for the machines alone.</source>
        <translation>US-Dollar pro Stunde, nur für die Maschinen.</translation>
    </message>
    <message>
        <source>These pools run the workloads for %1 an hour.</source>
        <translation>Diese Pools betreiben die Workloads für %1 pro Stunde.</translation>
    </message>
    <message>
        <source>Today&apos;s pools do so for %1, so the change is %2.</source>
        <translation>Die heutigen Pools tun das für %1, die Änderung beträgt also %2.</translation>
    </message>
    <message>
        <source>Today&apos;s pools cost %1 an hour for them.</source>
        <translation>Die heutigen Pools kosten dafür %1 pro Stunde.</translation>
    </message>
    <message>
        <source>As a pools file:</source>
        <translation>Als Pools-Datei:</translation>
    </message>
    <message>
        <source>The instance types that change:</source>
        <translation>Die Instanztypen, die sich ändern:</translation>
    </message>
    <message>
        <source>optimize needs --project FILE or --workload FILE.</source>
        <translation>optimize braucht --project FILE oder --workload FILE.</translation>
    </message>
    <message>
        <source>Give --region REGION or --prices FILE.</source>
        <translation>Geben Sie --region REGION oder --prices FILE an.</translation>
    </message>
    <message>
        <source>Also consider burstable sizes.</source>
        <translation>Auch Burst-Größen berücksichtigen.</translation>
    </message>
    <message>
        <source>Also consider bare-metal sizes.</source>
        <translation>Auch Bare-Metal-Größen berücksichtigen.</translation>
    </message>
    <message>
        <source>Say what the pools cost now, at least and at most.</source>
        <translation>Sagen, was die Pools jetzt, mindestens und höchstens kosten.</translation>
    </message>
    <message>
        <source>Propose the cheapest pools that run the workloads.</source>
        <translation>Die günstigsten Pools vorschlagen, auf denen die Workloads laufen.</translation>
    </message>
    <message>
        <source>The region to price, in place of the one where the cluster runs.</source>
        <translation>Die Region für die Preise, statt der, in der der Cluster läuft.</translation>
    </message>
    <message>
        <source>Your own prices, which win: CSV with region, size, usd_hour and usd_hour_spot.</source>
        <translation>Ihre eigenen Preise, die Vorrang haben: CSV mit region, size, usd_hour und usd_hour_spot.</translation>
    </message>
    <message>
        <source>unknown. %1</source>
        <translation>unbekannt. %1</translation>
    </message>
    <message>
        <source>%1 per node, on %2.</source>
        <translation>%1 pro Knoten, auf %2.</translation>
    </message>
    <message>
        <source>A pod costs %1 an hour, and %2% of the node is stranded.</source>
        <translation>Ein Pod kostet %1 pro Stunde, und %2 % des Knotens bleiben ungenutzt.</translation>
    </message>
    <message>
        <source>Karpenter takes another NodePool first.</source>
        <translation>Karpenter nimmt zuerst einen anderen NodePool.</translation>
    </message>
    <message>
        <source>pre-pull needs --image, or a workload with an image_uri.</source>
        <translation>pre-pull braucht --image oder einen Workload mit image_uri.</translation>
    </message>
    <message>
        <source>An image to pre-pull, besides those of the workloads. Repeatable.</source>
        <translation>Ein Image zum Vorabladen, neben denen der Workloads. Wiederholbar.</translation>
    </message>
    <message>
        <source>A Secret to pull with, besides those of the values. Repeatable.</source>
        <translation>Ein Secret zum Laden, neben denen der Werte. Wiederholbar.</translation>
    </message>
    <message>
        <source>--%1 needs %2, with N from 0 to %3.</source>
        <translation>--%1 braucht %2, mit N von 0 bis %3.</translation>
    </message>
    <message>
        <source>--replace-pool needs POOL=SIZE.</source>
        <translation>--replace-pool braucht POOL=SIZE.</translation>
    </message>
    <message>
        <source>%1 stays. %2</source>
        <translation>%1 bleibt. %2</translation>
    </message>
    <message>
        <source>The nodes cost %1 an hour.</source>
        <translation>Die Knoten kosten %1 pro Stunde.</translation>
    </message>
    <message>
        <source>How the autoscaler chooses a pool: %1.</source>
        <translation>Wie der Autoscaler einen Pool wählt: %1.</translation>
    </message>
    <message>
        <source>Let the cloud take back this pool&apos;s spot nodes.</source>
        <translation>Die Cloud nimmt die Spot-Knoten dieses Pools zurück.</translation>
    </message>
    <message>
        <source>Add a pool of this machine size.</source>
        <translation>Einen Pool dieser Maschinengröße hinzufügen.</translation>
    </message>
    <message>
        <source>Replace a pool with one of another machine size.</source>
        <translation>Einen Pool durch einen mit anderer Maschinengröße ersetzen.</translation>
    </message>
    <message>
        <source>Let jobs finish, and remove the nodes that can go.</source>
        <translation>Jobs enden lassen und die entbehrlichen Knoten entfernen.</translation>
    </message>
    <message>
        <source>Its nodes cost %1 an hour.</source>
        <translation>Seine Knoten kosten %1 pro Stunde.</translation>
    </message>
    <message>
        <source>This quotation mark is never closed.</source>
        <translation>Dieses Anführungszeichen wird nie geschlossen.</translation>
    </message>
    <message>
        <source>This row has more cells than the header.</source>
        <translation>Diese Zeile hat mehr Zellen als die Kopfzeile.</translation>
    </message>
    <message>
        <source>Put a cell that holds the separator in quotation marks.</source>
        <translation>Setzen Sie eine Zelle, die das Trennzeichen enthält, in Anführungszeichen.</translation>
    </message>
    <message>
        <source>Whether %1 gets a node is unknown. %2</source>
        <translation>Ob %1 einen Knoten bekommt, ist unbekannt. %2</translation>
    </message>
    <message numerus="yes">
        <source>%1 and %n more</source>
        <translation>
            <numerusform>%1 und %n weiterer</numerusform>
            <numerusform>%1 und %n weitere</numerusform>
        </translation>
    </message>
    <message>
        <source>Pods of %1 select %2, but the nodes of %3 have %4 instead, so none is made for them. Set %5 to true.</source>
        <translation>Pods von %1 wählen %2, aber die Knoten von %3 haben stattdessen %4, daher wird keiner für sie angelegt. Setzen Sie %5 auf true.</translation>
    </message>
    <message>
        <source>Turn Karpenter support on</source>
        <translation>Karpenter-Unterstützung einschalten</translation>
    </message>
    <message>
        <source>Pods of %1 select %2, which the NodePool %3 does not define, so no node is made for them. Define it there, or set %4 to %5 and map the accelerators to its values.</source>
        <translation>Pods von %1 wählen %2, das der NodePool %3 nicht definiert, daher wird kein Knoten für sie angelegt. Definieren Sie es dort, oder setzen Sie %4 auf %5 und ordnen Sie die Beschleuniger dessen Werten zu.</translation>
    </message>
    <message>
        <source>Select GPUs by Karpenter&apos;s label</source>
        <translation>GPUs über Karpenters Label wählen</translation>
    </message>
    <message>
        <source>The NodePool %1 may evict Ray pods to consolidate nodes: Karpenter does not read safe-to-evict. Give the pods %2, and the NodePool a terminationGracePeriod; or set its consolidationPolicy to WhenEmpty.</source>
        <translation>Der NodePool %1 kann Ray-Pods räumen, um Knoten zu konsolidieren: Karpenter liest safe-to-evict nicht. Geben Sie den Pods %2 und dem NodePool eine terminationGracePeriod, oder setzen Sie seine consolidationPolicy auf WhenEmpty.</translation>
    </message>
    <message>
        <source>Annotate Ray pods with do-not-disrupt</source>
        <translation>Ray-Pods mit do-not-disrupt annotieren</translation>
    </message>
    <message>
        <source>Spot pods of %1 select the compute class %2 and also %3, which GKE refuses. Take that selector off them: the class&apos;s priorities choose the market.</source>
        <translation>Spot-Pods von %1 wählen die Compute-Klasse %2 und zugleich %3, was GKE ablehnt. Nehmen Sie ihnen diesen Selektor: Die Prioritäten der Klasse wählen den Markt.</translation>
    </message>
    <message>
        <source>Let the class choose the market</source>
        <translation>Die Klasse den Markt wählen lassen</translation>
    </message>
    <message>
        <source>Cost for an hour</source>
        <translation>Kosten pro Stunde</translation>
    </message>
    <message>
        <source>Of</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Maß</translation>
    </message>
    <message>
        <source>%1 (%2): from %3 to %4 an hour.</source>
        <translation>%1 (%2): von %3 auf %4 pro Stunde.</translation>
    </message>
    <message>
        <source>the pool now</source>
        <translation>der Pool jetzt</translation>
    </message>
    <message>
        <source>the pool at most</source>
        <translation>der Pool höchstens</translation>
    </message>
    <message>
        <source>one pod</source>
        <translation>ein Pod</translation>
    </message>
    <message>
        <source>at its least size</source>
        <translation>in kleinster Größe</translation>
    </message>
    <message>
        <source>The limits of %1 allow no more.</source>
        <translation>Die Grenzen von %1 erlauben nicht mehr.</translation>
    </message>
    <message numerus="yes">
        <source>%n more price(s) change.</source>
        <translation>
            <numerusform>%n weiterer Preis ändert sich.</numerusform>
            <numerusform>%n weitere Preise ändern sich.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is left out. %2</source>
        <translation>%1 wird ausgelassen. %2</translation>
    </message>
    <message>
        <source>%1 is left out: it has no compute config for this environment.</source>
        <translation>%1 wird ausgelassen: Es hat keine Compute-Konfiguration für diese Umgebung.</translation>
    </message>
    <message>
        <source>There is no workload to find pools for.</source>
        <translation>Es gibt keinen Workload, für den Pools zu suchen wären.</translation>
    </message>
    <message>
        <source>This is a node class, without a NodePool that uses it.</source>
        <translation>Dies ist eine Knotenklasse ohne einen NodePool, der sie verwendet.</translation>
    </message>
    <message>
        <source>Give both files.</source>
        <translation>Geben Sie beide Dateien an.</translation>
    </message>
    <message>
        <source>%1 is not a spot pool.</source>
        <translation>%1 ist kein Spot-Pool.</translation>
    </message>
    <message>
        <source>The cloud takes back the spot nodes of %1, whatever disruption budgets say, and is taken to have no others.</source>
        <translation>Die Cloud nimmt die Spot-Knoten von %1 zurück, ungeachtet aller Disruption-Budgets, und hat annahmegemäß keine weiteren.</translation>
    </message>
    <message>
        <source>The provisioner %1 chooses the size and number of its nodes itself.</source>
        <translation>Der Provisioner %1 wählt Größe und Zahl seiner Knoten selbst.</translation>
    </message>
    <message>
        <source>Pulls the images as soon as a node is up. It helps only where the node is there before the pod.</source>
        <translation>Lädt die Images, sobald ein Knoten läuft. Das hilft nur, wo der Knoten vor dem Pod da ist.</translation>
    </message>
    <message>
        <source>Apply it in the operator&apos;s namespace, where the pull secrets are.</source>
        <translation>Wenden Sie es im Namespace des Operators an, wo die Pull-Secrets liegen.</translation>
    </message>
    <message>
        <source>Karpenter may make a node for it in %1. The nodes that run now do not show what the NodePool allows.</source>
        <translation>Karpenter könnte dafür in %1 einen Knoten anlegen. Die laufenden Knoten zeigen nicht, was der NodePool erlaubt.</translation>
    </message>
    <message>
        <source>Stays. %1</source>
        <translation>Bleibt. %1</translation>
    </message>
    <message>
        <source>A pool with a provisioner has no field “%1”.</source>
        <translation>Ein Pool mit Provisioner hat kein Feld „%1“.</translation>
    </message>
    <message>
        <source>Say it in the NodePool or ComputeClass.</source>
        <translation>Geben Sie es im NodePool oder in der ComputeClass an.</translation>
    </message>
    <message>
        <source>A pool has the name of its provisioner, which is %1.</source>
        <translation>Ein Pool trägt den Namen seines Provisioners, also %1.</translation>
    </message>
    <message>
        <source>The catalogue has no size “%1”.</source>
        <translation>Der Katalog hat keine Größe „%1“.</translation>
    </message>
    <message>
        <source>Use a cloud&apos;s own name for it, such as m5.4xlarge.</source>
        <translation>Verwenden Sie den Namen der Cloud dafür, etwa m5.4xlarge.</translation>
    </message>
    <message>
        <source>%1 has no machines of the size %2.</source>
        <translation>%1 hat keine Maschinen der Größe %2.</translation>
    </message>
    <message>
        <source>reclaimed</source>
        <translation>zurückgenommen</translation>
    </message>
    <message>
        <source>Nodes removed: %1.</source>
        <translation>Entfernte Knoten: %1.</translation>
    </message>
    <message>
        <source>The catalogue lacks %1, which %2 allows.</source>
        <translation>Im Katalog fehlt %1, was %2 erlaubt.</translation>
    </message>
    <message>
        <source>Which sizes have %1 is not known.</source>
        <translation>Welche Größen %1 haben, ist unbekannt.</translation>
    </message>
    <message>
        <source>The cloud has sizes that the catalogue lacks, and one of them may do.</source>
        <translation>Die Cloud hat Größen, die im Katalog fehlen, und eine davon könnte genügen.</translation>
    </message>
    <message>
        <source>It fits the node %1, which runs now. No new node would be made for it.</source>
        <translation>Er passt auf den laufenden Knoten %1. Ein neuer Knoten würde für ihn nicht angelegt.</translation>
    </message>
    <message>
        <source>EC2 chooses a spot size by its price and supply at the time, so it may be another.</source>
        <translation>EC2 wählt eine Spot-Größe nach Preis und Angebot zum jeweiligen Zeitpunkt, es kann also eine andere sein.</translation>
    </message>
    <message>
        <source>The cloud has sizes that the catalogue lacks, and one of them may be cheaper.</source>
        <translation>Die Cloud hat Größen, die im Katalog fehlen, und eine davon könnte günstiger sein.</translation>
    </message>
    <message>
        <source>The region&apos;s list prices are not known, so the size is chosen by those of another.</source>
        <translation>Die Listenpreise der Region sind unbekannt, daher wird die Größe nach denen einer anderen gewählt.</translation>
    </message>
    <message>
        <source>The class creates no pools. A pool joins it by the label and the taint %1=%2.</source>
        <translation>Die Klasse legt keine Pools an. Ein Pool tritt ihr durch Label und Taint %1=%2 bei.</translation>
    </message>
    <message>
        <source>GKE refuses a pod that selects the class %1 and also spot or a machine family.</source>
        <translation>GKE lehnt einen Pod ab, der die Klasse %1 und zugleich Spot oder eine Maschinenfamilie wählt.</translation>
    </message>
    <message>
        <source>No known size meets all requirements of %1.</source>
        <translation>Keine bekannte Größe erfüllt alle Anforderungen von %1.</translation>
    </message>
    <message>
        <source>Every machine that holds the pod, such as %1, is beyond the limits of %2. Raise them.</source>
        <translation>Jede Maschine, die den Pod fasst, etwa %1, liegt über den Grenzen von %2. Erhöhen Sie diese.</translation>
    </message>
    <message>
        <source>Fewer sizes hold the pod than the minValues of %1 demand.</source>
        <translation>Weniger Größen fassen den Pod, als die minValues von %1 verlangen.</translation>
    </message>
    <message>
        <source>Give the node class a larger disk.</source>
        <translation>Geben Sie der Knotenklasse eine größere Platte.</translation>
    </message>
    <message>
        <source>Of the sizes that %1 allows, %2 comes nearest.</source>
        <translation>Von den Größen, die %1 erlaubt, kommt %2 am nächsten.</translation>
    </message>
    <message>
        <source>Select %1=%2 in the instance type.</source>
        <translation>Wählen Sie %1=%2 im Instanztyp.</translation>
    </message>
    <message>
        <source>Karpenter makes no node for a label that the NodePool does not define.</source>
        <translation>Karpenter legt keinen Knoten für ein Label an, das der NodePool nicht definiert.</translation>
    </message>
    <message>
        <source>Allow it in %1, or change the selector.</source>
        <translation>Erlauben Sie es in %1 oder ändern Sie den Selektor.</translation>
    </message>
    <message>
        <source>Only a provisioner, or a Karpenter pool of one size, has a manifest.</source>
        <translation>Nur ein Provisioner oder ein Karpenter-Pool einer Größe hat ein Manifest.</translation>
    </message>
    <message>
        <source>Its node class is taken to have these settings:</source>
        <translation>Für seine Knotenklasse werden diese Einstellungen angenommen:</translation>
    </message>
    <message>
        <source>The pod %1 has the annotation %2.</source>
        <translation>Der Pod %1 hat die Annotation %2.</translation>
    </message>
    <message>
        <source>No controller would make the pod %1 again.</source>
        <translation>Kein Controller würde den Pod %1 neu anlegen.</translation>
    </message>
    <message>
        <source>The pod %1 is in kube-system and has no disruption budget.</source>
        <translation>Der Pod %1 liegt in kube-system und hat kein Disruption-Budget.</translation>
    </message>
    <message>
        <source>The pod %1 keeps data on the node, in a hostPath or an emptyDir.</source>
        <translation>Der Pod %1 hält Daten auf dem Knoten, in einem hostPath oder emptyDir.</translation>
    </message>
    <message>
        <source>The pool %1 is at its minimum size.</source>
        <translation>Der Pool %1 hat seine Mindestgröße.</translation>
    </message>
    <message>
        <source>The NodePool %1 removes only empty nodes.</source>
        <translation>Der NodePool %1 entfernt nur leere Knoten.</translation>
    </message>
    <message>
        <source>Half of the node or more is requested.</source>
        <translation>Die Hälfte des Knotens oder mehr ist angefordert.</translation>
    </message>
    <message>
        <source>The disruption budget %1 does not let the pod %2 go.</source>
        <translation>Das Disruption-Budget %1 lässt den Pod %2 nicht gehen.</translation>
    </message>
    <message>
        <source>The pod %1 fits on no other node.</source>
        <translation>Der Pod %1 passt auf keinen anderen Knoten.</translation>
    </message>
    <message>
        <source>Karpenter replaces %1 with a cheaper %2.</source>
        <translation>Karpenter ersetzt %1 durch eine günstigere Maschine %2.</translation>
    </message>
    <message>
        <source>Without its NodePool, %1 is taken to consolidate by the default policy.</source>
        <translation>Ohne seinen NodePool wird angenommen, dass %1 nach der Standardrichtlinie konsolidiert.</translation>
    </message>
    <message>
        <source>No autoscaling pool has a node, so none is removed.</source>
        <translation>Kein automatisch skalierender Pool hat einen Knoten, daher wird keiner entfernt.</translation>
    </message>
    <message>
        <source>The price of %1 is not known, so the price expander takes it last.</source>
        <translation>Der Preis von %1 ist unbekannt, daher nimmt der Expander price ihn zuletzt.</translation>
    </message>
    <message>
        <source>%1 makes no node for it. %2</source>
        <translation>%1 legt keinen Knoten dafür an. %2</translation>
    </message>
    <message>
        <source>%1 gets no more spot machines.</source>
        <translation>%1 bekommt keine Spot-Maschinen mehr.</translation>
    </message>
    <message>
        <source>%1 has reached its limits, or has no zone left for it.</source>
        <translation>%1 hat seine Grenzen erreicht oder keine Zone mehr dafür.</translation>
    </message>
    <message>
        <source>Workers that Anyscale chooses by itself are not counted.</source>
        <translation>Worker, die Anyscale selbst wählt, werden nicht gezählt.</translation>
    </message>
    <message>
        <source>%1 fits one of today&apos;s pools, and none of the new ones.</source>
        <translation>%1 passt in einen der heutigen Pools und in keinen der neuen.</translation>
    </message>
    <message>
        <source>No pools were found on which the scheduler places all of these pods.</source>
        <translation>Es wurden keine Pools gefunden, auf denen der Scheduler alle diese Pods platziert.</translation>
    </message>
    <message>
        <source>Their affinity or spread may ask for more than one zone.</source>
        <translation>Ihre Affinität oder Verteilung verlangt vielleicht mehr als eine Zone.</translation>
    </message>
    <message>
        <source>No spot prices are known, so spot sizes are chosen by their price on demand. On demand, all would cost %1 an hour.</source>
        <translation>Es sind keine Spot-Preise bekannt, daher werden Spot-Größen nach ihrem On-Demand-Preis gewählt. On-Demand würde alles %1 pro Stunde kosten.</translation>
    </message>
    <message>
        <source>No machine with a price runs the pod of %1.</source>
        <translation>Auf keiner Maschine mit Preis läuft der Pod von %1.</translation>
    </message>
    <message>
        <source>See that one has its size, its accelerator and the labels that it selects.</source>
        <translation>Sorgen Sie dafür, dass eine seine Größe, seinen Beschleuniger und die gewählten Labels hat.</translation>
    </message>
    <message>
        <source>To run all workloads at once, today&apos;s pools would need more nodes than they may have.</source>
        <translation>Um alle Workloads zugleich zu betreiben, bräuchten die heutigen Pools mehr Knoten, als sie haben dürfen.</translation>
    </message>
    <message numerus="yes">
        <source>Today&apos;s pools have no place for %n pod(s).</source>
        <translation>
            <numerusform>Die heutigen Pools haben keinen Platz für %n Pod.</numerusform>
            <numerusform>Die heutigen Pools haben keinen Platz für %n Pods.</numerusform>
        </translation>
    </message>
    <message>
        <source>no limit</source>
        <translation>unbegrenzt</translation>
    </message>
    <message>
        <source>%1 CPU, %2 GiB</source>
        <translation>%1 CPU, %2 GiB</translation>
    </message>
    <message>
        <source>“%1” is not a price for one hour in US dollars.</source>
        <translation>„%1“ ist kein Preis für eine Stunde in US-Dollar.</translation>
    </message>
    <message>
        <source>Write a number below 1000, such as 0.768, or nothing if it is not known.</source>
        <translation>Schreiben Sie eine Zahl unter 1000, etwa 0.768, oder nichts, wenn er unbekannt ist.</translation>
    </message>
    <message>
        <source>Save it as CSV, with the columns %1.</source>
        <translation>Speichern Sie sie als CSV mit den Spalten %1.</translation>
    </message>
    <message>
        <source>This is a workbook or an archive, not a CSV file.</source>
        <translation>Dies ist eine Arbeitsmappe oder ein Archiv, keine CSV-Datei.</translation>
    </message>
    <message>
        <source>This is not a price list: no row names its columns.</source>
        <translation>Dies ist keine Preisliste: Keine Zeile nennt ihre Spalten.</translation>
    </message>
    <message>
        <source>The price list has no rows.</source>
        <translation>Die Preisliste hat keine Zeilen.</translation>
    </message>
    <message>
        <source>This price has no size.</source>
        <translation>Dieser Preis hat keine Größe.</translation>
    </message>
    <message>
        <source>%1 is listed twice, with different prices.</source>
        <translation>%1 steht zweimal in der Liste, mit verschiedenen Preisen.</translation>
    </message>
    <message>
        <source>“prices” is a map, with a region and a list named own.</source>
        <translation>„prices“ ist eine Map mit einer region und einer Liste namens own.</translation>
    </message>
    <message>
        <source>List prices in %1 as of %2.</source>
        <translation>Listenpreise in %1, Stand %2.</translation>
    </message>
    <message>
        <source>Your prices, and else list prices in %1 as of %2.</source>
        <translation>Ihre Preise, sonst Listenpreise in %1, Stand %2.</translation>
    </message>
    <message>
        <source>Your prices.</source>
        <translation>Ihre Preise.</translation>
    </message>
    <message>
        <source>Your prices in %1.</source>
        <translation>Ihre Preise in %1.</translation>
    </message>
    <message>
        <source>The region is not known, and so no price is.</source>
        <translation>Die Region ist unbekannt, und damit jeder Preis.</translation>
    </message>
    <message>
        <source>Podwright has no prices for %1. Give it a list of your own.</source>
        <translation>Podwright hat keine Preise für %1. Geben Sie eine eigene Liste an.</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>unbekannt</translation>
    </message>
    <message>
        <source>EKS, self-managed</source>
        <translation>EKS, selbstverwaltet</translation>
    </message>
    <message>
        <source>Count and range can change. For anything else, make a new node group.</source>
        <translation>Anzahl und Bereich können sich ändern. Legen Sie für alles andere eine neue Knotengruppe an.</translation>
    </message>
    <message>
        <source>The count can change. The size is fixed.</source>
        <translation>Die Anzahl kann sich ändern. Die Größe ist fest.</translation>
    </message>
    <message>
        <source>GKE is taken to make the cheapest machine of the first priority that holds the pod.</source>
        <translation>Es wird angenommen, dass GKE die günstigste Maschine der ersten Priorität anlegt, die den Pod fasst.</translation>
    </message>
    <message>
        <source>A priority is a map, such as machineFamily: n2.</source>
        <translation>Eine Priorität ist eine Map, etwa machineFamily: n2.</translation>
    </message>
    <message>
        <source>A %1 needs %2.</source>
        <translation>%1 braucht %2.</translation>
    </message>
    <message>
        <source>A NodePool has at most %1 requirements.</source>
        <translation>Ein NodePool hat höchstens %1 Anforderungen.</translation>
    </message>
    <message>
        <source>A requirement needs a key and an operator.</source>
        <translation>Eine Anforderung braucht key und operator.</translation>
    </message>
    <message>
        <source>The operator %1 needs values.</source>
        <translation>Der Operator %1 braucht values.</translation>
    </message>
    <message>
        <source>The operator %1 needs one whole number as its value.</source>
        <translation>Der Operator %1 braucht eine ganze Zahl als Wert.</translation>
    </message>
    <message>
        <source>minValues is more than the requirement has values.</source>
        <translation>minValues ist größer als die Zahl der Werte der Anforderung.</translation>
    </message>
    <message>
        <source>The NodePool %1 never consolidates.</source>
        <translation>Der NodePool %1 konsolidiert nie.</translation>
    </message>
    <message>
        <source>A budget of the NodePool %1 lets no node go.</source>
        <translation>Ein Budget des NodePools %1 lässt keinen Knoten gehen.</translation>
    </message>
    <message>
        <source>The node class is not known, and is taken to keep its defaults.</source>
        <translation>Die Knotenklasse ist unbekannt; es werden ihre Standardwerte angenommen.</translation>
    </message>
    <message>
        <source>What EKS Auto Mode reserves on a node is not published. Karpenter&apos;s formula stands in.</source>
        <translation>Was EKS Auto Mode auf einem Knoten reserviert, ist nicht veröffentlicht. Ersatzweise gilt Karpenters Formel.</translation>
    </message>
    <message>
        <source>Which sizes meet the requirement on %1 is not known. All are taken to.</source>
        <translation>Welche Größen die Anforderung an %1 erfüllen, ist unbekannt. Es wird für alle angenommen.</translation>
    </message>
    <message>
        <source>“%1” does not belong here.</source>
        <translation>„%1“ gehört nicht hierher.</translation>
    </message>
    <message>
        <source>Check its indentation.</source>
        <translation>Prüfen Sie die Einrückung.</translation>
    </message>
    <message>
        <source>There is no field “%1”.</source>
        <translation>Es gibt kein Feld „%1“.</translation>
    </message>
    <message>
        <source>“%1” cannot be %2.</source>
        <translation>„%1“ kann nicht %2 sein.</translation>
    </message>
    <message>
        <source>“%1” is a whole number from %2 to %3.</source>
        <translation>„%1“ ist eine ganze Zahl von %2 bis %3.</translation>
    </message>
    <message>
        <source>This is neither a Karpenter NodePool nor a GKE ComputeClass.</source>
        <translation>Dies ist weder ein Karpenter-NodePool noch eine GKE-ComputeClass.</translation>
    </message>
    <message>
        <source>A Provisioner is Karpenter&apos;s form before version 0.32.</source>
        <translation>Ein Provisioner ist Karpenters Form vor Version 0.32.</translation>
    </message>
    <message>
        <source>Give the NodePool that has replaced it.</source>
        <translation>Geben Sie den NodePool an, der ihn ersetzt hat.</translation>
    </message>
    <message>
        <source>Karpenter on AWS</source>
        <translation>Karpenter auf AWS</translation>
    </message>
    <message>
        <source>AKS node auto-provisioning</source>
        <translation>Automatische AKS-Knotenbereitstellung</translation>
    </message>
    <message>
        <source>Made on demand</source>
        <translation>Nach Bedarf</translation>
    </message>
    <message numerus="yes">
        <source>%n size(s)</source>
        <translation>
            <numerusform>%n Größe</numerusform>
            <numerusform>%n Größen</numerusform>
        </translation>
    </message>
    <message>
        <source>Provisioner</source>
        <translation>Provisioner</translation>
    </message>
    <message>
        <source>No limits</source>
        <translation>Keine Grenzen</translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>Grenzen</translation>
    </message>
    <message>
        <source>%1 an hour</source>
        <translation>%1 pro Stunde</translation>
    </message>
    <message>
        <source>The nodes give real figures, with what their DaemonSets take. Of pools that have no node now, only NodePools and ComputeClasses are found.</source>
        <translation>Die Knoten liefern echte Zahlen, samt dem Bedarf ihrer DaemonSets. Von Pools ohne Knoten werden nur NodePools und ComputeClasses gefunden.</translation>
    </message>
    <message>
        <source>It fits no known node, but a provisioner may make one.</source>
        <translation>Er passt auf keinen bekannten Knoten, aber ein Provisioner könnte einen anlegen.</translation>
    </message>
    <message>
        <source>A pod costs %1 an hour on %2, and %3% of the node is stranded.</source>
        <translation>Ein Pod kostet auf %2 %1 pro Stunde, und %3 % des Knotens bleiben ungenutzt.</translation>
    </message>
    <message numerus="yes">
        <source>note: --suggest shows what %n guess(es) at a fix would do.</source>
        <translation>
            <numerusform>Hinweis: --suggest zeigt, was %n vermutete Korrektur bewirken würde.</numerusform>
            <numerusform>Hinweis: --suggest zeigt, was %n vermutete Korrekturen bewirken würden.</numerusform>
        </translation>
    </message>
    <message>
        <source>Show the fixes that are guesses, each with its effect on pods.</source>
        <translation>Zeigt die vermuteten Korrekturen, jede mit ihrer Wirkung auf Pods.</translation>
    </message>
    <message>
        <source>Apply the suggestion for this path, then check again.</source>
        <translation>Wendet den Vorschlag für diesen Pfad an und prüft erneut.</translation>
    </message>
    <message>
        <source>note: Chart %1 is assumed as the present one. Name yours with --chart-version.</source>
        <translation>Hinweis: Chart %1 wird als das jetzige angenommen. Nennen Sie Ihres mit --chart-version.</translation>
    </message>
    <message>
        <source>Say what another version of the chart changes for these values.</source>
        <translation>Sagt, was eine andere Version des Charts für diese Werte ändert.</translation>
    </message>
    <message>
        <source>The version to go to. Without it, the newest that is built in.</source>
        <translation>Die Zielversion. Ohne Angabe die neueste eingebaute.</translation>
    </message>
    <message>
        <source>Suggestion for %1: %2</source>
        <translation>Vorschlag für %1: %2</translation>
    </message>
    <message>
        <source>It changes no Ray pod.</source>
        <translation>Kein Ray-Pod ändert sich.</translation>
    </message>
    <message>
        <source>Take it with --accept %1</source>
        <translation>Übernehmen mit --accept %1</translation>
    </message>
    <message>
        <source>There is no suggestion for %1.</source>
        <translation>Für %1 gibt es keinen Vorschlag.</translation>
    </message>
    <message>
        <source>--suggest lists them.</source>
        <translation>--suggest listet sie auf.</translation>
    </message>
    <message>
        <source>Use letters, digits, dashes, underscores and dots.</source>
        <translation>Verwenden Sie Buchstaben, Ziffern, Bindestriche, Unterstriche und Punkte.</translation>
    </message>
    <message>
        <source>Chart %1 has no built-in rules, so those of %2 are used. Its own patches need --chart, or exact mode in the window.</source>
        <translation>Chart %1 hat keine eingebauten Regeln, daher gelten die von %2. Seine eigenen Patches brauchen --chart oder im Fenster den exakten Modus.</translation>
    </message>
    <message>
        <source>Remove the white space around it.</source>
        <translation>Entfernen Sie den Leerraum darum.</translation>
    </message>
    <message>
        <source>Only a privileged container may have Bidirectional mounts. Use HostToContainer.</source>
        <translation>Nur ein privilegierter Container darf Bidirectional-Mounts haben. Verwenden Sie HostToContainer.</translation>
    </message>
    <message>
        <source>The successThreshold of a %1 must be 1.</source>
        <translation>Der successThreshold einer %1 muss 1 sein.</translation>
    </message>
    <message>
        <source>Huge pages need cpu or memory beside them.</source>
        <translation>Huge Pages brauchen daneben cpu oder memory.</translation>
    </message>
    <message>
        <source>The containers have more %1 than the pod&apos;s own %2.</source>
        <translation>Die Container haben mehr %1 als die %2 des Pods.</translation>
    </message>
    <message>
        <source>Use letters, digits and dashes.</source>
        <translation>Verwenden Sie Buchstaben, Ziffern und Bindestriche.</translation>
    </message>
    <message>
        <source>Use a name such as example.com/keep.</source>
        <translation>Verwenden Sie einen Namen wie example.com/keep.</translation>
    </message>
    <message>
        <source>The annotations are longer than 256 KiB in all.</source>
        <translation>Die Annotationen sind zusammen länger als 256 KiB.</translation>
    </message>
    <message>
        <source>Give a whole number.</source>
        <translation>Geben Sie eine ganze Zahl an.</translation>
    </message>
    <message>
        <source>The pod has no container “%1”.</source>
        <translation>Der Pod hat keinen Container „%1“.</translation>
    </message>
    <message>
        <source>A device needs a volume of that name which is a claim.</source>
        <translation>Ein Gerät braucht ein gleichnamiges Volume, das ein Claim ist.</translation>
    </message>
    <message>
        <source>The pod&apos;s resourceClaims have no “%1”.</source>
        <translation>Die resourceClaims des Pods haben kein „%1“.</translation>
    </message>
    <message>
        <source>An init container has %1 only as a sidecar. Give it restartPolicy: Always.</source>
        <translation>Ein Init-Container hat %1 nur als Sidecar. Geben Sie ihm restartPolicy: Always.</translation>
    </message>
    <message>
        <source>With hostNetwork, hostPort must equal containerPort.</source>
        <translation>Mit hostNetwork muss hostPort gleich containerPort sein.</translation>
    </message>
    <message>
        <source>Only an init container has a restartPolicy of its own.</source>
        <translation>Nur ein Init-Container hat eine eigene restartPolicy.</translation>
    </message>
    <message>
        <source>Ephemeral containers can be added only to a running pod.</source>
        <translation>Ephemere Container lassen sich nur einem laufenden Pod hinzufügen.</translation>
    </message>
    <message>
        <source>The overhead comes from a RuntimeClass. Name one, or remove this.</source>
        <translation>Der Overhead kommt aus einer RuntimeClass. Nennen Sie eine, oder entfernen Sie dies.</translation>
    </message>
    <message numerus="yes">
        <source>%1 may have %n item(s) at most.</source>
        <translation>
            <numerusform>%1 darf höchstens %n Eintrag haben.</numerusform>
            <numerusform>%1 darf höchstens %n Einträge haben.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 cannot go with %2. Remove one of them.</source>
        <translation>%1 verträgt sich nicht mit %2. Entfernen Sie eines von beiden.</translation>
    </message>
    <message>
        <source>Give an IP address.</source>
        <translation>Geben Sie eine IP-Adresse an.</translation>
    </message>
    <message>
        <source>Use a name such as net.core.somaxconn.</source>
        <translation>Verwenden Sie einen Namen wie net.core.somaxconn.</translation>
    </message>
    <message>
        <source>An unmasked /proc needs hostUsers: false.</source>
        <translation>Ein unmaskiertes /proc braucht hostUsers: false.</translation>
    </message>
    <message>
        <source>Then it refuses the rest: %1</source>
        <translation>Dann lehnt es den Rest ab: %1</translation>
    </message>
    <message>
        <source>The %1 %2 is read as decimal, which is too large. Write 0%2, or %3.</source>
        <translation>Der %1 %2 wird dezimal gelesen und ist so zu groß. Schreiben Sie 0%2 oder %3.</translation>
    </message>
    <message>
        <source>Use a path without “..”.</source>
        <translation>Verwenden Sie einen Pfad ohne „..“.</translation>
    </message>
    <message>
        <source>ReadWriteOncePod cannot go with another mode.</source>
        <translation>ReadWriteOncePod verträgt sich mit keinem anderen Modus.</translation>
    </message>
    <message>
        <source>Give resources.requests.storage an amount above zero.</source>
        <translation>Geben Sie resources.requests.storage eine Menge über null.</translation>
    </message>
    <message>
        <source>These are flat values for a 0.x chart, which chart %1 ignores. Convert them with podwright-cli migrate, or with Edit &gt; Migrate to Nested Keys.</source>
        <translation>Dies sind flache Werte für ein 0.x-Chart, die Chart %1 ignoriert. Wandeln Sie sie mit podwright-cli migrate oder über das Menü Bearbeiten in verschachtelte Schlüssel um.</translation>
    </message>
    <message>
        <source>The chart drops your quotes, so choose a text that does not read as a number, true or false.</source>
        <translation>Das Chart lässt Ihre Anführungszeichen weg. Wählen Sie einen Text, der sich nicht als Zahl, true oder false liest.</translation>
    </message>
    <message>
        <source>Without a space after the colon, %1 is one key that has no value. Write %2.</source>
        <translation>Ohne Leerzeichen nach dem Doppelpunkt ist %1 ein einziger Schlüssel ohne Wert. Schreiben Sie %2.</translation>
    </message>
    <message>
        <source>Add the missing spaces in this file</source>
        <translation>Fehlende Leerzeichen in dieser Datei ergänzen</translation>
    </message>
    <message>
        <source>Helm 4 refuses a file with a directive. Remove this line.</source>
        <translation>Helm 4 lehnt eine Datei mit einer Direktive ab. Entfernen Sie diese Zeile.</translation>
    </message>
    <message>
        <source>No instance type fits any pool, because of %1 alone. Correct it, or give it a selector.</source>
        <translation>Kein Instanztyp passt in einen Pool, allein wegen %1. Korrigieren Sie es, oder geben Sie ihm einen Selektor.</translation>
    </message>
    <message>
        <source>No instance type fits any pool, because of %1 alone. With it set to %2, some do.</source>
        <translation>Kein Instanztyp passt in einen Pool, allein wegen %1. Mit dem Wert %2 passen einige.</translation>
    </message>
    <message>
        <source>Pods of %1 can land on the arm64 nodes of %2, where their x86 images cannot start. Give the type cpuArchitecture: arm64, select kubernetes.io/arch: amd64, or taint the pool.</source>
        <translation>Pods von %1 können auf den arm64-Knoten von %2 landen, wo ihre x86-Images nicht starten. Geben Sie dem Typ cpuArchitecture: arm64, wählen Sie kubernetes.io/arch: amd64, oder geben Sie dem Pool einen Taint.</translation>
    </message>
    <message>
        <source>The token signs in to the control plane, but without %1 the operator has no workload identity, and fails on its storage. %2</source>
        <translation>Das Token meldet bei der Control Plane an, aber ohne %1 hat der Operator keine Workload-Identität und scheitert an seinem Speicher. %2</translation>
    </message>
    <message>
        <source>%1 has spaces inside its base64, as a folded block gives it. Write it as one word.</source>
        <translation>%1 hat Leerzeichen im Base64, wie ein gefalteter Block sie erzeugt. Schreiben Sie es als ein Wort.</translation>
    </message>
    <message>
        <source>%1 came after chart %2, which is assumed here. Name your chart&apos;s version. The patches of later charts need --chart.</source>
        <translation>%1 kam nach Chart %2, das hier angenommen wird. Nennen Sie die Version Ihres Charts. Die Patches späterer Charts brauchen --chart.</translation>
    </message>
    <message>
        <source>%1 came after chart %2, so chart %3 ignores it. Upgrade the chart, or remove the key.</source>
        <translation>%1 kam nach Chart %2, daher ignoriert Chart %3 es. Aktualisieren Sie das Chart, oder entfernen Sie den Schlüssel.</translation>
    </message>
    <message>
        <source>Azure&apos;s load balancer probes /, where NGINX answers 404, so no traffic gets in. Set the annotation %1 to /healthz in %2.</source>
        <translation>Der Load Balancer von Azure prüft /, wo NGINX mit 404 antwortet; so kommt kein Verkehr an. Setzen Sie die Annotation %1 in %2 auf /healthz.</translation>
    </message>
    <message>
        <source>Probe /healthz</source>
        <translation>/healthz prüfen</translation>
    </message>
    <message>
        <source>With %1 at “%2”, NGINX refuses the snippets that Anyscale Services need. Set it to %3.</source>
        <translation>Mit %1 auf „%2“ lehnt NGINX die Snippets ab, die Anyscale Services brauchen. Setzen Sie es auf %3.</translation>
    </message>
    <message>
        <source>%1 is empty, and Kubernetes refuses an object without a name. Give it one, or remove the key.</source>
        <translation>%1 ist leer, und Kubernetes lehnt ein Objekt ohne Namen ab. Geben Sie einen an, oder entfernen Sie den Schlüssel.</translation>
    </message>
    <message>
        <source>The chart drops your quotes, so it cannot have a colon at the end or before a space.</source>
        <translation>Das Chart lässt Ihre Anführungszeichen weg, daher darf kein Doppelpunkt am Ende oder vor einem Leerzeichen stehen.</translation>
    </message>
    <message>
        <source>%1 is null, which leaves a container without an image. Remove the key.</source>
        <translation>%1 ist null, wodurch ein Container kein Image hat. Entfernen Sie den Schlüssel.</translation>
    </message>
    <message>
        <source>%1 is too long: %2 goes into a label, which has 63 characters at most. Keep to %3.</source>
        <translation>%1 ist zu lang: %2 kommt in ein Label, das höchstens 63 Zeichen hat. Bleiben Sie bei %3.</translation>
    </message>
    <message>
        <source>The operator&apos;s Deployment selects its pods by the label app=%1, so Kubernetes refuses it with another value. Use another label.</source>
        <translation>Das Deployment des Operators wählt seine Pods über das Label app=%1, daher lehnt Kubernetes es mit einem anderen Wert ab. Verwenden Sie ein anderes Label.</translation>
    </message>
    <message>
        <source>The pull secret&apos;s data must be a map with the key %1.</source>
        <translation>Die Daten des Pull-Secrets müssen eine Map mit dem Schlüssel %1 sein.</translation>
    </message>
    <message>
        <source>%1 is not base64, and the chart does not encode it. Encode it.</source>
        <translation>%1 ist nicht Base64, und das Chart kodiert es nicht. Kodieren Sie es.</translation>
    </message>
    <message>
        <source>%1 must be a registry&apos;s JSON file in base64, but what it decodes to is not JSON.</source>
        <translation>%1 muss die JSON-Datei einer Registry in Base64 sein, ergibt dekodiert aber kein JSON.</translation>
    </message>
    <message>
        <source>The chart makes another object of that kind and name.</source>
        <translation>Das Chart erzeugt ein weiteres Objekt dieser Art und dieses Namens.</translation>
    </message>
    <message>
        <source>In the operator&apos;s pod, from %1: %2</source>
        <translation>Im Pod des Operators, aus %1: %2</translation>
    </message>
    <message>
        <source>The operator&apos;s own pod fits no node pool, so it stays Pending.</source>
        <translation>Der Pod des Operators passt in keinen Knotenpool und bleibt daher Pending.</translation>
    </message>
    <message>
        <source>The operator&apos;s own pod and its hook fit no node pool, so the install times out.</source>
        <translation>Der Pod des Operators und sein Hook passen in keinen Knotenpool, daher läuft die Installation in ein Zeitlimit.</translation>
    </message>
    <message>
        <source>Change %1, or describe the pool that it runs on.</source>
        <translation>Ändern Sie %1, oder beschreiben Sie den Pool, in dem er läuft.</translation>
    </message>
    <message>
        <source>Azure&apos;s identity proxy takes port %1 in every Ray pod, so %2 cannot listen there. Give one of them another port; the proxy&apos;s is global.azure.workloadIdentity.proxyPort.</source>
        <translation>Der Identitätsproxy von Azure belegt Port %1 in jedem Ray-Pod, daher kann %2 dort nicht lauschen. Geben Sie einem von beiden einen anderen Port; der des Proxys ist global.azure.workloadIdentity.proxyPort.</translation>
    </message>
    <message>
        <source>%1 is set without NO_PROXY, so calls inside the cluster go to the proxy too. Add NO_PROXY with the cluster&apos;s address ranges, localhost, .svc and .cluster.local.</source>
        <translation>%1 ist ohne NO_PROXY gesetzt, daher gehen auch Aufrufe im Cluster zum Proxy. Ergänzen Sie NO_PROXY mit den Adressbereichen des Clusters, localhost, .svc und .cluster.local.</translation>
    </message>
    <message>
        <source>Read, with your value %1.</source>
        <translation>Gelesen, mit Ihrem Wert %1.</translation>
    </message>
    <message>
        <source>Read, with the default %1.</source>
        <translation>Gelesen, mit der Vorgabe %1.</translation>
    </message>
    <message>
        <source>Read, and not set.</source>
        <translation>Gelesen und nicht gesetzt.</translation>
    </message>
    <message>
        <source>Ignored.</source>
        <translation>Ignoriert.</translation>
    </message>
    <message>
        <source>Ignored. This chart reads %1.</source>
        <translation>Ignoriert. Dieses Chart liest %1.</translation>
    </message>
    <message>
        <source>Read.</source>
        <translation>Gelesen.</translation>
    </message>
    <message>
        <source>The Job %1 has the control plane validate the instance types before each install and upgrade. It needs a node and the control plane, or the deploy fails.</source>
        <translation>Der Job %1 lässt die Control Plane vor jeder Installation und jedem Upgrade die Instanztypen prüfen. Er braucht einen Knoten und die Control Plane, sonst scheitert das Deployment.</translation>
    </message>
    <message>
        <source>Keys that are read</source>
        <translation>Gelesene Schlüssel</translation>
    </message>
    <message>
        <source>The operator and its hooks</source>
        <translation>Der Operator und seine Hooks</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>Teil</translation>
    </message>
    <message>
        <source>Since chart</source>
        <translation>Seit Chart</translation>
    </message>
    <message>
        <source>Hook</source>
        <translation>Hook</translation>
    </message>
    <message>
        <source>Defaults of the chart</source>
        <translation>Vorgaben des Charts</translation>
    </message>
    <message>
        <source>Another Podwright is changing the file.</source>
        <translation>Ein anderes Podwright ändert gerade die Datei.</translation>
    </message>
    <message>
        <source>Try again when it has ended.</source>
        <translation>Versuchen Sie es erneut, wenn es beendet ist.</translation>
    </message>
    <message>
        <source>The file has changed since it was read.</source>
        <translation>Die Datei hat sich geändert, seit sie gelesen wurde.</translation>
    </message>
    <message>
        <source>Nothing was written to it. Run the command again.</source>
        <translation>Es wurde nichts hineingeschrieben. Führen Sie den Befehl erneut aus.</translation>
    </message>
    <message>
        <source>The memory of the pool is %1. Give it a unit such as Gi.</source>
        <translation>Der Speicher des Pools beträgt %1. Geben Sie ihm eine Einheit wie Gi.</translation>
    </message>
    <message>
        <source>The node offers its GPU as %1. Ask for that.</source>
        <translation>Der Knoten bietet seine GPU als %1 an. Fordern Sie das an.</translation>
    </message>
    <message>
        <source>The machine has a GPU but advertises none: install NVIDIA&apos;s device plugin and driver, and let them tolerate the pool&apos;s taints.</source>
        <translation>Die Maschine hat eine GPU, meldet aber keine: Installieren Sie Device-Plugin und Treiber von NVIDIA, und lassen Sie sie die Taints des Pools tolerieren.</translation>
    </message>
    <message>
        <source>Helm reads YAML 1.1, and refuses this %YAML line.</source>
        <translation>Helm liest YAML 1.1 und lehnt diese %YAML-Zeile ab.</translation>
    </message>
    <message>
        <source>Remove the line.</source>
        <translation>Entfernen Sie die Zeile.</translation>
    </message>
    <message>
        <source>The cloud resource file or the ARM parameters, in place of FILE.</source>
        <translation>Die Cloud-Ressourcen-Datei oder die ARM-Parameter, anstelle von FILE.</translation>
    </message>
    <message>
        <source>The resource&apos;s name, where there is no file.</source>
        <translation>Der Name der Ressource, wenn es keine Datei gibt.</translation>
    </message>
    <message>
        <source>The console&apos;s address, if it is not the one that the file implies.</source>
        <translation>Die Adresse der Konsole, wenn sie nicht aus der Datei folgt.</translation>
    </message>
    <message>
        <source>Give its file, or --project.</source>
        <translation>Geben Sie ihre Datei oder --project an.</translation>
    </message>
    <message>
        <source>The file of the cloud resource that the values are for.</source>
        <translation>Die Datei der Cloud-Ressource, für die die Werte gedacht sind.</translation>
    </message>
    <message>
        <source>Find mistakes in a cloud resource file, or in ARM parameters.</source>
        <translation>Fehler in einer Cloud-Ressourcen-Datei oder in ARM-Parametern finden.</translation>
    </message>
    <message>
        <source>Leave the ingress in place, so that the load balancer and its hostname last.</source>
        <translation>Den Ingress stehen lassen, damit der Load Balancer und sein Hostname bleiben.</translation>
    </message>
    <message>
        <source>Make values from the cluster&apos;s release, or from Helm&apos;s output, ConfigMaps, a script or Terraform&apos;s JSON.</source>
        <translation>Werte aus dem Release des Clusters, aus Helms Ausgabe, ConfigMaps, einem Skript oder Terraforms JSON erzeugen.</translation>
    </message>
    <message>
        <source>The Terraform resource to take, if the operator is there several times.</source>
        <translation>Die zu übernehmende Terraform-Ressource, wenn der Operator mehrfach vorkommt.</translation>
    </message>
    <message>
        <source>%1 is also set at %2, which wins over the values.</source>
        <translation>%1 wird auch bei %2 gesetzt, was Vorrang vor den Werten hat.</translation>
    </message>
    <message>
        <source>Update the extension although no change can be seen, and clear the secrets that the values lack.</source>
        <translation>Die Erweiterung aktualisieren, obwohl keine Änderung zu sehen ist, und die Geheimnisse löschen, die den Werten fehlen.</translation>
    </message>
    <message>
        <source>Nodes, pools or provisioners, from kubectl, az, aws, gcloud, eksctl, Terraform or a pools file. Repeatable.</source>
        <translation>Knoten, Pools oder Provisioner aus kubectl, az, aws, gcloud, eksctl, Terraform oder einer Pool-Datei. Wiederholbar.</translation>
    </message>
    <message>
        <source>There is no pool called %1.</source>
        <translation>Es gibt keinen Pool namens %1.</translation>
    </message>
    <message>
        <source>The pool to export for. Terraform has them all otherwise.</source>
        <translation>Der Pool, für den exportiert wird. Terraform enthält sonst alle.</translation>
    </message>
    <message>
        <source>Print a pools file, the pools as Terraform, or what one pool needs.</source>
        <translation>Eine Pool-Datei, die Pools als Terraform oder den Bedarf eines Pools ausgeben.</translation>
    </message>
    <message>
        <source>--provider is %1, but the cloud resource&apos;s is %2.</source>
        <translation>--provider ist %1, der Anbieter der Cloud-Ressource aber %2.</translation>
    </message>
    <message>
        <source>aws, gcp or azure. That of the resource or the values otherwise.</source>
        <translation>aws, gcp oder azure. Sonst der Anbieter der Ressource oder der Werte.</translation>
    </message>
    <message>
        <source>The cluster&apos;s name, ARN or ARM ID. The context&apos;s otherwise.</source>
        <translation>Name, ARN oder ARM-ID des Clusters. Sonst der Cluster des Kontexts.</translation>
    </message>
    <message>
        <source>Where the cluster runs.</source>
        <translation>Wo der Cluster läuft.</translation>
    </message>
    <message>
        <source>The Google project, if not gcloud&apos;s own.</source>
        <translation>Das Google-Projekt, falls nicht das von gcloud.</translation>
    </message>
    <message>
        <source>The bucket, or on Azure the storage account. A name is proposed otherwise.</source>
        <translation>Der Bucket, auf Azure das Speicherkonto. Sonst wird ein Name vorgeschlagen.</translation>
    </message>
    <message>
        <source>The role, service account or managed identity. A name is proposed otherwise.</source>
        <translation>Die Rolle, der Service-Account oder die verwaltete Identität. Sonst wird ein Name vorgeschlagen.</translation>
    </message>
    <message>
        <source>The cluster&apos;s OIDC issuer. It is looked up otherwise.</source>
        <translation>Der OIDC-Aussteller des Clusters. Sonst wird er nachgeschlagen.</translation>
    </message>
    <message>
        <source>Change nothing, and fail if anything is missing or differs.</source>
        <translation>Nichts ändern und fehlschlagen, wenn etwas fehlt oder abweicht.</translation>
    </message>
    <message>
        <source>Print terraform or a script instead. It needs no sign-in.</source>
        <translation>Stattdessen terraform oder ein Skript (script) ausgeben. Das braucht keine Anmeldung.</translation>
    </message>
    <message>
        <source>Write the cloud resource, with its bucket and identity, to this file.</source>
        <translation>Die Cloud-Ressource mit Bucket und Identität in diese Datei schreiben.</translation>
    </message>
    <message>
        <source>Make or check the bucket and the operator&apos;s identity.</source>
        <translation>Den Bucket und die Identität des Operators anlegen oder prüfen.</translation>
    </message>
    <message>
        <source>The namespace to write into the ConfigMaps or the release.</source>
        <translation>Der Namespace, der in die ConfigMaps oder das Release geschrieben wird.</translation>
    </message>
    <message>
        <source>For the AKS extension: the cluster&apos;s ARM ID.</source>
        <translation>Für die AKS-Erweiterung: die ARM-ID des Clusters.</translation>
    </message>
    <message>
        <source>Print the values as a file, flags, AKS settings, ConfigMaps, Terraform, Flux or Argo CD.</source>
        <translation>Die Werte als Datei, Flags, AKS-Einstellungen, ConfigMaps, Terraform, Flux oder Argo CD ausgeben.</translation>
    </message>
    <message>
        <source>Write a cloud resource&apos;s ARM template, parameters, Bicep, az commands or file for anyscale.</source>
        <translation>ARM-Vorlage, Parameter, Bicep, az-Befehle oder die Datei für anyscale zu einer Cloud-Ressource schreiben.</translation>
    </message>
    <message>
        <source>Say what creating a cloud resource would do.</source>
        <translation>Sagen, was das Erstellen einer Cloud-Ressource bewirken würde.</translation>
    </message>
    <message>
        <source>Create or register a cloud resource, and put its ID into the last values file.</source>
        <translation>Eine Cloud-Ressource erstellen oder registrieren und ihre ID in die letzte Wertedatei schreiben.</translation>
    </message>
    <message>
        <source>The cldrsrc_ ID. Azure is asked otherwise, or outside Azure the values.</source>
        <translation>Die cldrsrc_-ID. Sonst wird Azure gefragt, außerhalb von Azure gelten die Werte.</translation>
    </message>
    <message>
        <source>setup needs --answers FILE.</source>
        <translation>setup braucht --answers FILE.</translation>
    </message>
    <message>
        <source>The guided set-up in the window can save one.</source>
        <translation>Die geführte Einrichtung im Fenster kann eine solche Datei speichern.</translation>
    </message>
    <message>
        <source>The answers, as YAML. What they leave open is found or proposed.</source>
        <translation>Die Antworten als YAML. Was sie offenlassen, wird ermittelt oder vorgeschlagen.</translation>
    </message>
    <message>
        <source>Show what would be done, and change nothing.</source>
        <translation>Zeigen, was getan würde, und nichts ändern.</translation>
    </message>
    <message>
        <source>Write the project and its scripts, and deploy nothing.</source>
        <translation>Das Projekt und seine Skripte schreiben und nichts bereitstellen.</translation>
    </message>
    <message>
        <source>Run the guided set-up without a window.</source>
        <translation>Die geführte Einrichtung ohne Fenster ausführen.</translation>
    </message>
    <message>
        <source>The release also gets values from %1, which Podwright cannot read here. To have them checked, open them as a file before this one.</source>
        <translation>Das Release erhält auch Werte aus %1, die Podwright hier nicht lesen kann. Um sie zu prüfen, öffnen Sie sie als Datei vor dieser.</translation>
    </message>
    <message>
        <source>%1 comes from %2, so it is not checked.</source>
        <translation>%1 stammt aus %2 und wird daher nicht geprüft.</translation>
    </message>
    <message>
        <source>Argo CD passes over values where there is a valuesObject. Move these settings there.</source>
        <translation>Argo CD übergeht values, wenn es ein valuesObject gibt. Verschieben Sie diese Einstellungen dorthin.</translation>
    </message>
    <message>
        <source>%1 is not one version, so the values are checked for chart %2.</source>
        <translation>%1 ist keine einzelne Version, daher werden die Werte für Chart %2 geprüft.</translation>
    </message>
    <message>
        <source>%1 may supply it.</source>
        <translation>%1 liefert es vielleicht.</translation>
    </message>
    <message>
        <source>The resource is registered at %1, but the operator calls %2, which does not know it.</source>
        <translation>Die Ressource ist bei %1 registriert, aber der Operator ruft %2 auf, wo sie unbekannt ist.</translation>
    </message>
    <message>
        <source>A control plane is https:// and a host, with no path.</source>
        <translation>Eine Control Plane ist https:// und ein Host, ohne Pfad.</translation>
    </message>
    <message>
        <source>The Anyscale cloud is not named.</source>
        <translation>Die Anyscale-Cloud ist nicht benannt.</translation>
    </message>
    <message>
        <source>Give the name of one that exists, or a new one.</source>
        <translation>Geben Sie den Namen einer vorhandenen oder einer neuen an.</translation>
    </message>
    <message>
        <source>This cloud is at %1, so Azure does not hold its resources.</source>
        <translation>Diese Cloud liegt bei %1, daher hat Azure ihre Ressourcen nicht.</translation>
    </message>
    <message>
        <source>Use the anyscale program for this step.</source>
        <translation>Verwenden Sie für diesen Schritt das Programm anyscale.</translation>
    </message>
    <message>
        <source>The bucket or the identity has changed since it was read.</source>
        <translation>Der Bucket oder die Identität hat sich seit dem Lesen geändert.</translation>
    </message>
    <message>
        <source>Looking for the bucket and the identity…</source>
        <translation>Bucket und Identität werden gesucht…</translation>
    </message>
    <message>
        <source>Make them</source>
        <translation>Anlegen</translation>
    </message>
    <message>
        <source>The identity goes into %1.</source>
        <translation>Die Identität kommt in %1.</translation>
    </message>
    <message>
        <source>Bucket and identity</source>
        <translation>Bucket und Identität</translation>
    </message>
    <message>
        <source>In place: %1.</source>
        <translation>Vorhanden: %1.</translation>
    </message>
    <message>
        <source>The bucket and the identity for %1 are in place.</source>
        <translation>Bucket und Identität für %1 sind vorhanden.</translation>
    </message>
    <message>
        <source>The operator on %1 lacks these parts. Nothing that exists is taken away.</source>
        <translation>Dem Operator auf %1 fehlen diese Teile. Nichts Vorhandenes wird entfernt.</translation>
    </message>
    <message>
        <source>Missing or different: %1.</source>
        <translation>Fehlt oder weicht ab: %1.</translation>
    </message>
    <message>
        <source>Making: %1…</source>
        <translation>Wird angelegt: %1…</translation>
    </message>
    <message>
        <source>What is made stays. Run this again to go on.</source>
        <translation>Was angelegt ist, bleibt. Führen Sie dies erneut aus, um fortzufahren.</translation>
    </message>
    <message>
        <source>The bucket is %1, and the operator&apos;s identity is %2.</source>
        <translation>Der Bucket ist %1, und die Identität des Operators ist %2.</translation>
    </message>
    <message>
        <source>The region is not known.</source>
        <translation>Die Region ist nicht bekannt.</translation>
    </message>
    <message>
        <source>Give the one where the cluster runs.</source>
        <translation>Geben Sie die an, in der der Cluster läuft.</translation>
    </message>
    <message>
        <source>An export needs the managed identity&apos;s name, not its principal ID.</source>
        <translation>Ein Export braucht den Namen der verwalteten Identität, nicht ihre Prinzipal-ID.</translation>
    </message>
    <message>
        <source>A role&apos;s name has up to 64 letters, digits and the signs _+=,.@-.</source>
        <translation>Der Name einer Rolle hat bis zu 64 Buchstaben, Ziffern und die Zeichen _+=,.@-.</translation>
    </message>
    <message>
        <source>A service account&apos;s name has 6 to 30 lower-case letters, digits and dashes.</source>
        <translation>Der Name eines Service-Accounts hat 6 bis 30 Kleinbuchstaben, Ziffern und Bindestriche.</translation>
    </message>
    <message>
        <source>A managed identity&apos;s name has 3 to 128 letters, digits, dashes and underscores.</source>
        <translation>Der Name einer verwalteten Identität hat 3 bis 128 Buchstaben, Ziffern, Bindestriche und Unterstriche.</translation>
    </message>
    <message>
        <source>A bucket and an identity are made on aws, gcp and azure only.</source>
        <translation>Bucket und Identität werden nur auf aws, gcp und azure angelegt.</translation>
    </message>
    <message>
        <source>Choose one of these providers.</source>
        <translation>Wählen Sie einen dieser Anbieter.</translation>
    </message>
    <message>
        <source>The cluster is not named.</source>
        <translation>Der Cluster ist nicht benannt.</translation>
    </message>
    <message>
        <source>Give its name, its ARN or its ARM ID.</source>
        <translation>Geben Sie seinen Namen, seinen ARN oder seine ARM-ID an.</translation>
    </message>
    <message>
        <source>Use letters, digits, dots, dashes and underscores.</source>
        <translation>Verwenden Sie Buchstaben, Ziffern, Punkte, Bindestriche und Unterstriche.</translation>
    </message>
    <message>
        <source>A region is written like us-west-2, europe-west4 or westeurope.</source>
        <translation>Eine Region schreibt sich wie us-west-2, europe-west4 oder westeurope.</translation>
    </message>
    <message>
        <source>An issuer is https:// with a host and a path.</source>
        <translation>Ein Aussteller ist https:// mit Host und Pfad.</translation>
    </message>
    <message>
        <source>“%1” cannot be used.</source>
        <translation>„%1“ kann nicht verwendet werden.</translation>
    </message>
    <message>
        <source>%1 trusts %2, but the operator runs as %3, so it could not sign in.</source>
        <translation>%1 vertraut %2, aber der Operator läuft als %3 und könnte sich daher nicht anmelden.</translation>
    </message>
    <message>
        <source>Install it and sign in, or export the steps as Terraform or as a script.</source>
        <translation>Installieren Sie es und melden Sie sich an, oder exportieren Sie die Schritte als Terraform oder als Skript.</translation>
    </message>
    <message>
        <source>What %1 says cannot be read.</source>
        <translation>Die Ausgabe von %1 ist nicht lesbar.</translation>
    </message>
    <message>
        <source>The OIDC issuer or the region of %1 is not known.</source>
        <translation>Der OIDC-Aussteller oder die Region von %1 ist nicht bekannt.</translation>
    </message>
    <message>
        <source>Give both.</source>
        <translation>Geben Sie beides an.</translation>
    </message>
    <message>
        <source>The cluster is in the account %1, but aws is signed in to %2.</source>
        <translation>Der Cluster liegt im Konto %1, aber aws ist bei %2 angemeldet.</translation>
    </message>
    <message>
        <source>Choose the right profile with AWS_PROFILE.</source>
        <translation>Wählen Sie mit AWS_PROFILE das richtige Profil.</translation>
    </message>
    <message>
        <source>IAM OIDC provider of %1</source>
        <translation>IAM-OIDC-Anbieter von %1</translation>
    </message>
    <message>
        <source>The name %1 may belong to another account. Choose another.</source>
        <translation>Der Name %1 gehört vielleicht einem anderen Konto. Wählen Sie einen anderen.</translation>
    </message>
    <message>
        <source>Bucket %1</source>
        <translation>Der Bucket %1</translation>
    </message>
    <message>
        <source>No public access</source>
        <translation>Kein öffentlicher Zugriff</translation>
    </message>
    <message>
        <source>Versioning</source>
        <translation>Versionierung</translation>
    </message>
    <message>
        <source>%1 of another cluster</source>
        <translation>%1 eines anderen Clusters</translation>
    </message>
    <message>
        <source>Rights on the bucket</source>
        <translation>Rechte am Bucket</translation>
    </message>
    <message>
        <source>Once in each tenant, Anyscale&apos;s app needs a service principal: %1</source>
        <translation>Einmal je Mandant braucht die App von Anyscale einen Dienstprinzipal: %1</translation>
    </message>
    <message>
        <source>No managed identity of the cluster&apos;s subscription has the principal ID %1.</source>
        <translation>Keine verwaltete Identität im Abonnement des Clusters hat die Prinzipal-ID %1.</translation>
    </message>
    <message>
        <source>Storage account %1</source>
        <translation>Speicherkonto %1</translation>
    </message>
    <message>
        <source>%1 has no hierarchical namespace, which Anyscale&apos;s own set-up turns on. Podwright does not change that.</source>
        <translation>%1 hat keinen hierarchischen Namespace, den die Einrichtung von Anyscale einschaltet. Podwright ändert das nicht.</translation>
    </message>
    <message>
        <source>Container %1</source>
        <translation>Der Container %1</translation>
    </message>
    <message>
        <source>Managed identity %1</source>
        <translation>Verwaltete Identität %1</translation>
    </message>
    <message>
        <source>Trust in the operator&apos;s service account</source>
        <translation>Vertrauen in den Service-Account des Operators</translation>
    </message>
    <message>
        <source>gcloud knows no cluster called %1.</source>
        <translation>gcloud kennt keinen Cluster namens %1.</translation>
    </message>
    <message>
        <source>Several clusters are called %1.</source>
        <translation>Mehrere Cluster heißen %1.</translation>
    </message>
    <message>
        <source>Name it as projects/PROJECT/locations/LOCATION/clusters/NAME.</source>
        <translation>Nennen Sie ihn als projects/PROJECT/locations/LOCATION/clusters/NAME.</translation>
    </message>
    <message>
        <source>Service account %1</source>
        <translation>Service-Account %1</translation>
    </message>
    <message>
        <source>Signing of links to files</source>
        <translation>Signieren von Links zu Dateien</translation>
    </message>
    <message>
        <source>AKS reserves the labels that start with %1/. Choose another key.</source>
        <translation>AKS reserviert die Labels, die mit %1/ beginnen. Wählen Sie einen anderen Schlüssel.</translation>
    </message>
    <message>
        <source>It needs kubectl, which is not in PATH.</source>
        <translation>Dafür ist kubectl nötig, das nicht im PATH ist.</translation>
    </message>
    <message>
        <source>Neither the bucket nor its endpoint names the storage account.</source>
        <translation>Weder der Bucket noch sein Endpunkt nennt das Speicherkonto.</translation>
    </message>
    <message>
        <source>The storage is your own</source>
        <translation>Der Speicher ist Ihr eigener</translation>
    </message>
    <message>
        <source>Both are in place</source>
        <translation>Beide sind vorhanden</translation>
    </message>
    <message>
        <source>Check the name, and that you have a role on the cloud.</source>
        <translation>Prüfen Sie den Namen und ob Sie eine Rolle für die Cloud haben.</translation>
    </message>
    <message>
        <source>The identity %1 does not trust %2 on %3. Bind it: %4</source>
        <translation>Die Identität %1 vertraut %2 auf %3 nicht. Binden Sie sie: %4</translation>
    </message>
    <message>
        <source>The operator is installed twice on %1, as %2 and as %3.</source>
        <translation>Der Operator ist auf %1 zweimal installiert, als %2 und als %3.</translation>
    </message>
    <message>
        <source>Remove the one that you do not want, for example: %1</source>
        <translation>Entfernen Sie den, den Sie nicht wollen, zum Beispiel: %1</translation>
    </message>
    <message>
        <source>The marketplace terms could not be read. %1 If the subscription has not accepted them, run: %2</source>
        <translation>Die Marketplace-Bedingungen konnten nicht gelesen werden. %1 Falls das Abonnement sie nicht angenommen hat, führen Sie aus: %2</translation>
    </message>
    <message>
        <source>The subscription has accepted the marketplace terms.</source>
        <translation>Das Abonnement hat die Marketplace-Bedingungen angenommen.</translation>
    </message>
    <message>
        <source>The subscription has not accepted the marketplace terms (%1). If you agree to them, run: %2</source>
        <translation>Das Abonnement hat die Marketplace-Bedingungen nicht angenommen (%1). Wenn Sie ihnen zustimmen, führen Sie aus: %2</translation>
    </message>
    <message>
        <source>The extension stays in the namespace %1, not %2. Only removing it and installing it again moves it.</source>
        <translation>Die Erweiterung bleibt im Namespace %1, nicht in %2. Nur Entfernen und erneutes Installieren verschiebt sie.</translation>
    </message>
    <message>
        <source>The release train %1 is another type of extension than the one that is installed.</source>
        <translation>Der Release-Train %1 ist ein anderer Erweiterungstyp als der installierte.</translation>
    </message>
    <message>
        <source>Azure does not name its protected settings, so a secret that the values have lost stays. Sending all anew (--resend) clears it.</source>
        <translation>Azure nennt seine geschützten Einstellungen nicht, daher bleibt ein Geheimnis, das die Werte nicht mehr haben. Erneutes Senden (--resend) löscht es.</translation>
    </message>
    <message>
        <source>Envoy Gateway %1 is for Kubernetes 1.%2 to 1.%3, but the cluster has %4.</source>
        <translation>Envoy Gateway %1 ist für Kubernetes 1.%2 bis 1.%3, aber der Cluster hat %4.</translation>
    </message>
    <message>
        <source>Envoy Gateway %1 gets no more fixes.</source>
        <translation>Envoy Gateway %1 erhält keine Korrekturen mehr.</translation>
    </message>
    <message>
        <source>The listener %1 serves %2, but a cloud outside Azure needs %3.</source>
        <translation>Der Listener %1 bedient %2, aber eine Cloud außerhalb von Azure braucht %3.</translation>
    </message>
    <message>
        <source>Envoy Gateway&apos;s chart brings its definition. Check that it was not installed with --skip-crds.</source>
        <translation>Das Chart von Envoy Gateway bringt die Definition mit. Prüfen Sie, dass es nicht mit --skip-crds installiert wurde.</translation>
    </message>
    <message>
        <source>Look at its pods in the namespace %1, and try again.</source>
        <translation>Sehen Sie sich seine Pods im Namespace %1 an und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>Falling back across resources needs the cloud: on Azure its ARM ID, elsewhere its name.</source>
        <translation>Das Ausweichen auf andere Ressourcen braucht die Cloud: auf Azure ihre ARM-ID, sonst ihren Namen.</translation>
    </message>
    <message>
        <source>The cloud has changed since it was read.</source>
        <translation>Die Cloud hat sich seit dem Lesen geändert.</translation>
    </message>
    <message>
        <source>anyscale cloud get failed: %1</source>
        <translation>anyscale cloud get ist fehlgeschlagen: %1</translation>
    </message>
    <message>
        <source>If you are not signed in, run %1</source>
        <translation>Falls Sie nicht angemeldet sind, führen Sie %1 aus</translation>
    </message>
    <message>
        <source>Reading the cloud %1…</source>
        <translation>Die Cloud %1 wird gelesen…</translation>
    </message>
    <message>
        <source>Control plane: %1</source>
        <translation>Control Plane: %1</translation>
    </message>
    <message>
        <source>Choose another name, or change it with anyscale cloud update.</source>
        <translation>Wählen Sie einen anderen Namen, oder ändern Sie sie mit anyscale cloud update.</translation>
    </message>
    <message>
        <source>The cluster will be added to the cloud %1.</source>
        <translation>Der Cluster wird der Cloud %1 hinzugefügt.</translation>
    </message>
    <message>
        <source>There is no cloud %1 yet. It will be registered, with this cluster.</source>
        <translation>Es gibt noch keine Cloud %1. Sie wird mit diesem Cluster registriert.</translation>
    </message>
    <message>
        <source>Register</source>
        <translation>Registrieren</translation>
    </message>
    <message>
        <source>Registering %1…</source>
        <translation>%1 wird registriert…</translation>
    </message>
    <message>
        <source>Anyscale has not registered the resource: %1</source>
        <translation>Anyscale hat die Ressource nicht registriert: %1</translation>
    </message>
    <message>
        <source>%1 is %2, but it must be a map of keys.</source>
        <translation>%1 ist %2, muss aber eine Map von Schlüsseln sein.</translation>
    </message>
    <message>
        <source>The anyscale program refuses the key %1.</source>
        <translation>Das Programm anyscale lehnt den Schlüssel %1 ab.</translation>
    </message>
    <message>
        <source>compute_stack must be K8S. Otherwise Anyscale starts virtual machines, and no operator.</source>
        <translation>compute_stack muss K8S sein. Sonst startet Anyscale virtuelle Maschinen und keinen Operator.</translation>
    </message>
    <message>
        <source>provider is exactly AWS, GCP, AZURE or GENERIC.</source>
        <translation>provider ist genau AWS, GCP, AZURE oder GENERIC.</translation>
    </message>
    <message>
        <source>file_storage takes only one of persistent_volume_claim, csi_ephemeral_volume_driver and mount_targets.</source>
        <translation>file_storage nimmt nur eines von persistent_volume_claim, csi_ephemeral_volume_driver und mount_targets.</translation>
    </message>
    <message>
        <source>zones must be a list, such as [us-west-2a, us-west-2b].</source>
        <translation>zones muss eine Liste sein, etwa [us-west-2a, us-west-2b].</translation>
    </message>
    <message>
        <source>An ingress without traffic is created in the namespace %1 of “%2”. It stays, so that the load balancer keeps its hostname.</source>
        <translation>Im Namespace %1 von „%2“ wird ein Ingress ohne Verkehr erstellt. Er bleibt, damit der Load Balancer seinen Hostnamen behält.</translation>
    </message>
    <message>
        <source>If the group has no other ingress, its load balancer goes with this one, and the next has another hostname. --keep prevents that.</source>
        <translation>Hat die Gruppe keinen anderen Ingress, verschwindet ihr Load Balancer mit diesem, und der nächste hat einen anderen Hostnamen. --keep verhindert das.</translation>
    </message>
    <message>
        <source>Kubernetes is %1, but the supported releases of Envoy Gateway need 1.33 or later.</source>
        <translation>Kubernetes ist %1, aber die unterstützten Releases von Envoy Gateway brauchen 1.33 oder neuer.</translation>
    </message>
    <message>
        <source>The bucket and the identity could not be checked. %1</source>
        <translation>Bucket und Identität konnten nicht geprüft werden. %1</translation>
    </message>
    <message>
        <source>Make the bucket and the identity</source>
        <translation>Bucket und Identität anlegen</translation>
    </message>
    <message>
        <source>Register the cloud resource</source>
        <translation>Cloud-Ressource registrieren</translation>
    </message>
    <message>
        <source>The anyscale program cannot register in a cloud on Azure. Create the resource there instead.</source>
        <translation>Das Programm anyscale kann in einer Cloud auf Azure nichts registrieren. Erstellen Sie die Ressource stattdessen dort.</translation>
    </message>
    <message>
        <source>Name the resource, and the Anyscale cloud: one that exists, or a new one.</source>
        <translation>Benennen Sie die Ressource und die Anyscale-Cloud: eine vorhandene oder eine neue.</translation>
    </message>
    <message>
        <source>A set-up has no answer called %1.</source>
        <translation>Eine Einrichtung hat keine Antwort namens %1.</translation>
    </message>
    <message>
        <source>%1 cannot be “%2”.</source>
        <translation>%1 kann nicht „%2“ sein.</translation>
    </message>
    <message>
        <source>%1 cannot be %2.</source>
        <translation>%1 kann nicht %2 sein.</translation>
    </message>
    <message>
        <source>The answers must be a map of keys.</source>
        <translation>Die Antworten müssen eine Map von Schlüsseln sein.</translation>
    </message>
    <message>
        <source>This provider&apos;s operator signs in with an Anyscale CLI token.</source>
        <translation>Der Operator dieses Anbieters meldet sich mit einem Anyscale-CLI-Token an.</translation>
    </message>
    <message>
        <source>Put it into ANYSCALE_CLI_TOKEN.</source>
        <translation>Legen Sie es in ANYSCALE_CLI_TOKEN ab.</translation>
    </message>
    <message>
        <source>The answers are not enough. %1</source>
        <translation>Die Antworten reichen nicht aus. %1</translation>
    </message>
    <message>
        <source>%1 is a project with several environments.</source>
        <translation>%1 ist ein Projekt mit mehreren Umgebungen.</translation>
    </message>
    <message>
        <source>Add this one to it, or choose another folder.</source>
        <translation>Fügen Sie diese hinzu, oder wählen Sie einen anderen Ordner.</translation>
    </message>
    <message>
        <source>The set-up is written to %1, and nothing is deployed.</source>
        <translation>Die Einrichtung wird nach %1 geschrieben, und nichts wird bereitgestellt.</translation>
    </message>
    <message>
        <source>These files are replaced: %1.</source>
        <translation>Diese Dateien werden ersetzt: %1.</translation>
    </message>
    <message>
        <source>All is set up on “%1”. Its files are in %2.</source>
        <translation>Auf „%1“ ist alles eingerichtet. Die Dateien liegen in %2.</translation>
    </message>
    <message>
        <source>The operator will be set up on “%1”. Its files go to %2.</source>
        <translation>Der Operator wird auf „%1“ eingerichtet. Die Dateien kommen nach %2.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>To deploy, run %1.</source>
        <translation>Zum Bereitstellen führen Sie %1 aus.</translation>
    </message>
    <message>
        <source>The operator is deployed and Ready. The project is %1.</source>
        <translation>Der Operator ist bereitgestellt und Ready. Das Projekt ist %1.</translation>
    </message>
    <message>
        <source>Unless the storage account has it, add the CORS rule in %1 to its blob service.</source>
        <translation>Falls das Speicherkonto sie nicht hat, fügen Sie die CORS-Regel aus %1 seinem Blob-Dienst hinzu.</translation>
    </message>
    <message>
        <source>The ingress stays, so that the load balancer keeps its hostname.</source>
        <translation>Der Ingress bleibt, damit der Load Balancer seinen Hostnamen behält.</translation>
    </message>
    <message>
        <source>Once in a subscription, if you agree to the marketplace terms: %1</source>
        <translation>Einmal je Abonnement, wenn Sie den Marketplace-Bedingungen zustimmen: %1</translation>
    </message>
    <message>
        <source>The bucket and the role on EKS</source>
        <translation>Bucket und Rolle auf EKS</translation>
    </message>
    <message>
        <source>The bucket and the account on GKE</source>
        <translation>Bucket und Konto auf GKE</translation>
    </message>
    <message>
        <source>Registering, verifying, the first job</source>
        <translation>Registrieren, Prüfen, der erste Job</translation>
    </message>
    <message>
        <source>Verifying, and the exported script</source>
        <translation>Prüfen und das exportierte Skript</translation>
    </message>
    <message>
        <source>The values from %1 were not read.</source>
        <translation>Die Werte aus %1 wurden nicht gelesen.</translation>
    </message>
    <message>
        <source>global.cloudProvider is set to azure, which the AKS extension takes for granted.</source>
        <translation>global.cloudProvider wird auf azure gesetzt, was die AKS-Erweiterung voraussetzt.</translation>
    </message>
    <message>
        <source>Use a pools file, NodePools, ComputeClasses, an eksctl file, or the YAML or JSON that kubectl, az, aws, gcloud or terraform show -json prints of nodes and pools.</source>
        <translation>Verwenden Sie eine Pool-Datei, NodePools, ComputeClasses, eine eksctl-Datei oder das YAML oder JSON, das kubectl, az, aws, gcloud oder terraform show -json zu Knoten und Pools ausgibt.</translation>
    </message>
    <message>
        <source>No chart version is named, so it is pinned to %1, which the values were checked for.</source>
        <translation>Es ist keine Chart-Version genannt, daher wird %1 festgelegt, für die die Werte geprüft wurden.</translation>
    </message>
    <message>
        <source>The AKS cluster&apos;s ARM ID.</source>
        <translation>Die ARM-ID des AKS-Clusters.</translation>
    </message>
    <message>
        <source>The secrets are left out. Make the Secret %1 in %2, with these keys: %3.</source>
        <translation>Die Geheimnisse werden weggelassen. Legen Sie das Secret %1 in %2 mit diesen Schlüsseln an: %3.</translation>
    </message>
    <message>
        <source>Argo CD cannot take values from a Secret, so these are left out: %1. Supply them through your secrets plugin.</source>
        <translation>Argo CD kann keine Werte aus einem Secret nehmen, daher fehlen diese: %1. Liefern Sie sie über Ihr Secrets-Plugin.</translation>
    </message>
    <message>
        <source>kubectl apply drops a null from valuesObject, which brings the chart&apos;s default back. Apply the Application with --server-side.</source>
        <translation>kubectl apply entfernt ein null aus valuesObject, wodurch der Standard des Charts zurückkommt. Wenden Sie die Application mit --server-side an.</translation>
    </message>
    <message>
        <source>No command here installs the Anyscale operator.</source>
        <translation>Kein Befehl hier installiert den Anyscale-Operator.</translation>
    </message>
    <message>
        <source>Use the helm command for the chart anyscale-operator, or the az k8s-extension command.</source>
        <translation>Verwenden Sie den helm-Befehl für das Chart anyscale-operator oder den Befehl az k8s-extension.</translation>
    </message>
    <message>
        <source>A later command installs the operator anew, so only that one is taken.</source>
        <translation>Ein späterer Befehl installiert den Operator neu, daher wird nur dieser übernommen.</translation>
    </message>
    <message>
        <source>%1 was not read. Add that file below these values.</source>
        <translation>%1 wurde nicht gelesen. Fügen Sie diese Datei unter diesen Werten hinzu.</translation>
    </message>
    <message numerus="yes">
        <source>Left out: %n command(s) for other charts.</source>
        <translation>
            <numerusform>Weggelassen: %n Befehl für andere Charts.</numerusform>
            <numerusform>Weggelassen: %n Befehle für andere Charts.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is known only after terraform apply, so those values are missing here.</source>
        <translation>%1 ist erst nach terraform apply bekannt, daher fehlen diese Werte hier.</translation>
    </message>
    <message>
        <source>%1 is sensitive, and is not valid YAML.</source>
        <translation>%1 ist sensibel und kein gültiges YAML.</translation>
    </message>
    <message>
        <source>%1 is sensitive as a whole, so all of it is masked. Pass only the secrets through set_sensitive.</source>
        <translation>%1 ist als Ganzes sensibel und wird daher ganz maskiert. Übergeben Sie nur die Geheimnisse mit set_sensitive.</translation>
    </message>
    <message>
        <source>These are unknown until terraform apply: %1.</source>
        <translation>Diese sind bis terraform apply unbekannt: %1.</translation>
    </message>
    <message>
        <source>These are sensitive, and stay masked: %1.</source>
        <translation>Diese sind sensibel und bleiben maskiert: %1.</translation>
    </message>
    <message>
        <source>Terraform has the operator neither as a helm_release nor as an AKS extension here.</source>
        <translation>Terraform hat den Operator hier weder als helm_release noch als AKS-Erweiterung.</translation>
    </message>
    <message>
        <source>For its node pools, give the file to --nodes, or import it on the Node pools page.</source>
        <translation>Für die Knotenpools geben Sie die Datei an --nodes, oder importieren Sie sie auf der Seite Knotenpools.</translation>
    </message>
    <message>
        <source>Run terraform show -json in the folder that installs the operator.</source>
        <translation>Führen Sie terraform show -json in dem Ordner aus, der den Operator installiert.</translation>
    </message>
    <message>
        <source>Terraform has the operator as: %1.</source>
        <translation>Terraform hat den Operator als: %1.</translation>
    </message>
    <message>
        <source>Choose one with --address.</source>
        <translation>Wählen Sie einen mit --address.</translation>
    </message>
    <message>
        <source>%1 is left out, because Terraform does not say its machine size.</source>
        <translation>%1 wird weggelassen, weil Terraform die Maschinengröße nicht nennt.</translation>
    </message>
    <message>
        <source>Of %1, these are unknown or sensitive and left out: %2.</source>
        <translation>Von %1 sind diese unbekannt oder sensibel und fehlen: %2.</translation>
    </message>
    <message>
        <source>The EKS cluster&apos;s name.</source>
        <translation>Der Name des EKS-Clusters.</translation>
    </message>
    <message>
        <source>The IAM role of the nodes.</source>
        <translation>Die IAM-Rolle der Knoten.</translation>
    </message>
    <message>
        <source>The subnets of the nodes, which decide their zones.</source>
        <translation>Die Subnetze der Knoten, die ihre Zonen bestimmen.</translation>
    </message>
    <message>
        <source>The GKE cluster, as projects/PROJECT/locations/LOCATION/clusters/NAME.</source>
        <translation>Der GKE-Cluster, als projects/PROJECT/locations/LOCATION/clusters/NAME.</translation>
    </message>
    <message>
        <source>%1 is left out: it is no managed pool of AKS, EKS or GKE with a machine size.</source>
        <translation>%1 wird weggelassen: Es ist kein verwalteter Pool von AKS, EKS oder GKE mit einer Maschinengröße.</translation>
    </message>
    <message>
        <source>Deploying takes Microsoft.Resources/deployments/* on the resource group, as this gives: %1</source>
        <translation>Das Bereitstellen braucht Microsoft.Resources/deployments/* für die Ressourcengruppe, wie dies es vergibt: %1</translation>
    </message>
    <message>
        <source>If the cloud exists, a 404 means that you lack a role.</source>
        <translation>Wenn die Cloud existiert, bedeutet ein 404, dass Ihnen eine Rolle fehlt.</translation>
    </message>
    <message>
        <source>Someone else has changed it since it was read. Plan again.</source>
        <translation>Jemand anderes hat es seit dem Lesen geändert. Planen Sie erneut.</translation>
    </message>
    <message>
        <source>Being the subscription&apos;s Owner is not enough. Run: %1 Adding a resource also takes Microsoft.Resources/deployments/* on the cloud&apos;s resource group.</source>
        <translation>Owner des Abonnements zu sein genügt nicht. Führen Sie aus: %1 Eine Ressource hinzuzufügen braucht außerdem Microsoft.Resources/deployments/* für die Ressourcengruppe der Cloud.</translation>
    </message>
    <message>
        <source>Write the values below it as YAML, without a |.</source>
        <translation>Schreiben Sie die Werte darunter als YAML, ohne |.</translation>
    </message>
    <message>
        <source>This file installs %1, and not the Anyscale operator.</source>
        <translation>Diese Datei installiert %1 und nicht den Anyscale-Operator.</translation>
    </message>
    <message>
        <source>Open the one that installs the chart anyscale-operator.</source>
        <translation>Öffnen Sie die, die das Chart anyscale-operator installiert.</translation>
    </message>
    <message>
        <source>This file installs the Anyscale operator more than once.</source>
        <translation>Diese Datei installiert den Anyscale-Operator mehr als einmal.</translation>
    </message>
    <message>
        <source>Give each release a file of its own.</source>
        <translation>Geben Sie jedem Release eine eigene Datei.</translation>
    </message>
    <message>
        <source>This file is Terraform&apos;s own, which only Terraform can evaluate.</source>
        <translation>Diese Datei gehört Terraform, und nur Terraform kann sie auswerten.</translation>
    </message>
    <message>
        <source>In its folder, run terraform show -json &gt; state.json, or for a plan terraform plan -out=tfplan and terraform show -json tfplan &gt; plan.json. Then import that file.</source>
        <translation>Führen Sie in ihrem Ordner terraform show -json &gt; state.json aus, oder für einen Plan terraform plan -out=tfplan und terraform show -json tfplan &gt; plan.json. Importieren Sie dann diese Datei.</translation>
    </message>
    <message>
        <source>This is a helmfile, whose values only helmfile can put together.</source>
        <translation>Dies ist ein helmfile, dessen Werte nur helmfile zusammensetzen kann.</translation>
    </message>
    <message>
        <source>Run helmfile write-values --selector name=anyscale-operator, and open the file that it writes.</source>
        <translation>Führen Sie helmfile write-values --selector name=anyscale-operator aus und öffnen Sie die Datei, die es schreibt.</translation>
    </message>
    <message>
        <source>This is Terraform&apos;s JSON, not a values file.</source>
        <translation>Dies ist Terraforms JSON, keine Wertedatei.</translation>
    </message>
    <message>
        <source>Import it, or give it to --nodes for its pools.</source>
        <translation>Importieren Sie es, oder geben Sie es für seine Pools an --nodes.</translation>
    </message>
    <message>
        <source>This is a cloud resource file, not a values file.</source>
        <translation>Dies ist eine Cloud-Ressourcen-Datei, keine Wertedatei.</translation>
    </message>
    <message>
        <source>Check it with resource check, or open it on the Cloud resources page.</source>
        <translation>Prüfen Sie sie mit resource check, oder öffnen Sie sie auf der Seite Cloud-Ressourcen.</translation>
    </message>
    <message>
        <source>This is a manifest of the kind %1, not a values file.</source>
        <translation>Dies ist ein Manifest der Art %1, keine Wertedatei.</translation>
    </message>
    <message>
        <source>Of manifests, Podwright opens a Flux HelmRelease and an Argo CD Application.</source>
        <translation>Von den Manifesten öffnet Podwright ein Flux-HelmRelease und eine Argo-CD-Application.</translation>
    </message>
    <message>
        <source>Import the pools as far as they are known?</source>
        <translation>Die Pools importieren, soweit sie bekannt sind?</translation>
    </message>
    <message>
        <source>CORS rule for the console</source>
        <translation>CORS-Regel für die Konsole</translation>
    </message>
    <message>
        <source>Role %1</source>
        <translation>Rolle %1</translation>
    </message>
    <message>
        <source>Load balancer</source>
        <translation>Load Balancer</translation>
    </message>
    <message>
        <source>Readiness</source>
        <translation>Bereitschaft</translation>
    </message>
    <message>
        <source>Keep at least one instance type. If none fits, add a pool that is larger, or that has the labels which the pods select.</source>
        <translation>Behalten Sie mindestens einen Instanztyp. Passt keiner, fügen Sie einen Pool hinzu, der größer ist oder die Labels hat, die die Pods wählen.</translation>
    </message>
</context>
<context>
    <name>pw::TreeField</name>
    <message>
        <source>Key</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Yes or no</source>
        <translation>Ja oder nein</translation>
    </message>
    <message>
        <source>Add inside</source>
        <translation>Darin hinzufügen</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Null</source>
        <translation>Null</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Zahl</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>List</source>
        <translation>Liste</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Map</translation>
    </message>
    <message>
        <source>Item %1</source>
        <translation>Eintrag %1</translation>
    </message>
</context>
<context>
    <name>pw::TypeTable</name>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>CPU</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Speicher</translation>
    </message>
    <message>
        <source>Accelerator</source>
        <translation>Beschleuniger</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>Placement</source>
        <translation>Platzierung</translation>
    </message>
    <message>
        <source>Fits</source>
        <translation>Passt in</translation>
    </message>
    <message>
        <source>Share of a node</source>
        <translation>Anteil eines Knotens</translation>
    </message>
    <message>
        <source>Instance types</source>
        <translation>Instanztypen</translation>
    </message>
    <message>
        <source>There are no instance types. Add one to give workloads a pod shape to choose.</source>
        <translation>Es gibt keine Instanztypen. Fügen Sie einen hinzu, damit Workloads eine Pod-Größe wählen können.</translation>
    </message>
    <message>
        <source>No instance type matches the filter.</source>
        <translation>Kein Instanztyp passt zum Filter.</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>Default, changed</source>
        <translation>Standard, geändert</translation>
    </message>
    <message>
        <source>Additional</source>
        <translation>Zusätzlich</translation>
    </message>
    <message>
        <source>Default and additional</source>
        <translation>Standard und zusätzlich</translation>
    </message>
    <message>
        <source>A pod, an hour</source>
        <translation>Pod pro Stunde</translation>
    </message>
</context>
<context>
    <name>pw::TypesStep</name>
    <message>
        <source>Instance type</source>
        <translation>Instanztyp</translation>
    </message>
    <message>
        <source>CPU</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Speicher</translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation>GPUs</translation>
    </message>
    <message>
        <source>Fits</source>
        <translation>Passt in</translation>
    </message>
    <message>
        <source>Instance types</source>
        <translation>Instanztypen</translation>
    </message>
    <message>
        <source>Each was tried as a patched pod on an empty node, with room for the kubelet and DaemonSets. The Instance types page edits them later.</source>
        <translation>Jeder wurde als gepatchter Pod auf einem leeren Knoten erprobt, mit Platz für Kubelet und DaemonSets. Auf der Seite „Instanztypen“ können Sie sie später bearbeiten.</translation>
    </message>
    <message>
        <source>Choose instance types</source>
        <translation>Instanztypen wählen</translation>
    </message>
</context>
<context>
    <name>pw::ValuesPage</name>
    <message>
        <source>Search settings, keys and help</source>
        <translation>Einstellungen, Schlüssel und Hilfe durchsuchen</translation>
    </message>
    <message>
        <source>Changed only</source>
        <translation>Nur geänderte</translation>
    </message>
    <message>
        <source>These forms are for the nested keys of the 1.x charts.</source>
        <translation>Diese Formulare gelten für die verschachtelten Schlüssel der 1.x-Charts.</translation>
    </message>
    <message>
        <source>All providers</source>
        <translation>Alle Anbieter</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Werte</translation>
    </message>
    <message>
        <source>The chart&apos;s settings that apply to %1.</source>
        <translation>Die Einstellungen des Charts, die für %1 gelten.</translation>
    </message>
    <message>
        <source>The chart&apos;s settings, with their help and defaults.</source>
        <translation>Die Einstellungen des Charts, mit Hilfe und Standardwerten.</translation>
    </message>
    <message>
        <source>No setting matches</source>
        <translation>Keine Einstellung passt</translation>
    </message>
    <message>
        <source>These are flat values</source>
        <translation>Dies sind flache Werte</translation>
    </message>
    <message>
        <source>Try fewer words.</source>
        <translation>Versuchen Sie weniger Wörter.</translation>
    </message>
</context>
<context>
    <name>pw::VerifyStep</name>
    <message>
        <source>The operator&apos;s pods are Ready only once it has registered. Anyscale&apos;s checks need anyscale login.</source>
        <translation>Die Pods des Operators sind erst nach seiner Registrierung Ready. Die Prüfungen von Anyscale brauchen anyscale login.</translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation>Cluster</translation>
    </message>
    <message>
        <source>Check the pods</source>
        <translation>Pods prüfen</translation>
    </message>
    <message>
        <source>Verify the resource</source>
        <translation>Ressource prüfen</translation>
    </message>
    <message>
        <source>Launch a test workspace…</source>
        <translation>Test-Workspace starten…</translation>
    </message>
    <message>
        <source>Looking at the operator…</source>
        <translation>Operator wird geprüft…</translation>
    </message>
    <message>
        <source>The operator is Ready, so it has registered.</source>
        <translation>Der Operator ist Ready, hat sich also registriert.</translation>
    </message>
    <message>
        <source>Running anyscale cloud verify…</source>
        <translation>anyscale cloud verify läuft…</translation>
    </message>
    <message>
        <source>Passed. This does not cover the gateway&apos;s hostnames: the Gateway step checks those.</source>
        <translation>Bestanden. Die Hostnamen des Gateways sind nicht erfasst: Die prüft der Schritt „Gateway“.</translation>
    </message>
</context>
<context>
    <name>pw::WelcomePage</name>
    <message>
        <source>Podwright</source>
        <translation>Podwright</translation>
    </message>
    <message>
        <source>Edit the Anyscale operator&apos;s Helm values, and see the pods and ingresses that will result before you deploy.</source>
        <translation>Bearbeiten Sie die Helm-Werte des Anyscale-Operators und sehen Sie vor dem Bereitstellen, welche Pods und Ingresses entstehen.</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>Zuletzt geöffnet</translation>
    </message>
</context>
<context>
    <name>pw::WhatIfTab</name>
    <message>
        <source>My workload on my pools</source>
        <translation>Mein Workload auf meinen Pools</translation>
    </message>
    <message>
        <source>Nothing happens</source>
        <translation>Nichts passiert</translation>
    </message>
    <message>
        <source>A node fails</source>
        <translation>Ein Knoten fällt aus</translation>
    </message>
    <message>
        <source>A zone fails</source>
        <translation>Eine Zone fällt aus</translation>
    </message>
    <message>
        <source>A pool is scaled</source>
        <translation>Ein Pool wird skaliert</translation>
    </message>
    <message>
        <source>A pool is deleted</source>
        <translation>Ein Pool wird gelöscht</translation>
    </message>
    <message>
        <source>Pods</source>
        <translation>Pods</translation>
    </message>
    <message>
        <source>Why they do not run</source>
        <translation>Warum sie nicht laufen</translation>
    </message>
    <message>
        <source>Sample: %1</source>
        <translation>Beispiel: %1</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>Workload…</source>
        <translation>Workload…</translation>
    </message>
    <message>
        <source>Workload</source>
        <translation>Workload</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Platzieren</translation>
    </message>
    <message>
        <source>Paste or open manifests (Pod, Deployment, StatefulSet, Job, DaemonSet, PodDisruptionBudget), or an Anyscale compute config.</source>
        <translation>Fügen Sie Manifeste (Pod, Deployment, StatefulSet, Job, DaemonSet, PodDisruptionBudget) oder eine Compute-Config von Anyscale ein oder öffnen Sie sie.</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Öffnen…</translation>
    </message>
    <message>
        <source>Open workload</source>
        <translation>Workload öffnen</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>workload</source>
        <translation>Workload</translation>
    </message>
    <message numerus="yes">
        <source>%n node(s)</source>
        <translation>
            <numerusform>%n Knoten</numerusform>
            <numerusform>%n Knoten</numerusform>
        </translation>
    </message>
    <message>
        <source>Add pools on the Pools tab, or choose a sample above.</source>
        <translation>Fügen Sie im Tab „Pools“ Pools hinzu oder wählen Sie oben ein Beispiel.</translation>
    </message>
    <message>
        <source>Choose a workload to place on these nodes, or a sample above.</source>
        <translation>Wählen Sie einen Workload für diese Knoten oder oben ein Beispiel.</translation>
    </message>
    <message numerus="yes">
        <source>%1 and %n more</source>
        <translation>
            <numerusform>%1 und %n weiterer</numerusform>
            <numerusform>%1 und %n weitere</numerusform>
        </translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Ereignis</translation>
    </message>
    <message>
        <source>Affected node, zone or pool</source>
        <translation>Betroffener Knoten, betroffene Zone oder betroffener Pool</translation>
    </message>
    <message>
        <source>There are no nodes.</source>
        <translation>Es gibt keine Knoten.</translation>
    </message>
    <message>
        <source>Running: %1</source>
        <translation>Laufend: %1</translation>
    </message>
    <message>
        <source>Pending: %1</source>
        <translation>Wartend: %1</translation>
    </message>
    <message>
        <source>Lost: %1</source>
        <translation>Verloren: %1</translation>
    </message>
    <message>
        <source>Nodes added: %1</source>
        <translation>Neue Knoten: %1</translation>
    </message>
    <message>
        <source>The work ends</source>
        <translation>Die Arbeit endet</translation>
    </message>
    <message>
        <source>Spot nodes are reclaimed</source>
        <translation>Spot-Knoten werden zurückgenommen</translation>
    </message>
    <message>
        <source>A pool is added</source>
        <translation>Ein Pool kommt hinzu</translation>
    </message>
    <message>
        <source>A pool is replaced</source>
        <translation>Ein Pool wird ersetzt</translation>
    </message>
    <message>
        <source>Expander</source>
        <translation>Expander</translation>
    </message>
    <message>
        <source>How the cluster autoscaler chooses among the pools that would help.</source>
        <translation>Wie der Cluster-Autoscaler unter den Pools wählt, die helfen würden.</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Nodes removed: %1</source>
        <translation>Entfernte Knoten: %1</translation>
    </message>
    <message>
        <source>%1 an hour</source>
        <translation>%1 pro Stunde</translation>
    </message>
    <message>
        <source>Nodes and pods</source>
        <translation>Knoten und Pods</translation>
    </message>
    <message>
        <source>Why they stay or wait</source>
        <translation>Warum sie bleiben oder warten</translation>
    </message>
</context>
<context>
    <name>pw::Workbench</name>
    <message>
        <source>%1 cannot be read. Until it can, the pages are read-only and show the last good state.</source>
        <translation>%1 ist nicht lesbar. Solange das so ist, sind die Seiten schreibgeschützt und zeigen den letzten gültigen Stand.</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Anzeigen</translation>
    </message>
    <message>
        <source>These values are read as chart 0.9.2 reads them. The forms edit only the nested keys of 1.x.</source>
        <translation>Diese Werte werden wie von Chart 0.9.2 gelesen. Die Formulare bearbeiten nur die verschachtelten Schlüssel von 1.x.</translation>
    </message>
    <message>
        <source>You use exact mode here. Until Helm has rendered %1, the built-in rules stand in.</source>
        <translation>Sie verwenden hier den exakten Modus. Bis Helm %1 gerendert hat, treten die eingebauten Regeln ein.</translation>
    </message>
    <message>
        <source>Run Helm</source>
        <translation>Helm ausführen</translation>
    </message>
</context>
<context>
    <name>pw::WorkloadsCard</name>
    <message>
        <source>Workloads</source>
        <translation>Workloads</translation>
    </message>
    <message>
        <source>No workload is sent to this environment.</source>
        <translation>An diese Umgebung wird kein Workload gesendet.</translation>
    </message>
    <message>
        <source>Changes are since the release</source>
        <translation>Änderungen seit dem Release</translation>
    </message>
    <message>
        <source>Changes are since the last save</source>
        <translation>Änderungen seit dem letzten Speichern</translation>
    </message>
    <message>
        <source>It names other cloud resources too.</source>
        <translation>Er nennt auch andere Cloud-Ressourcen.</translation>
    </message>
</context>
<context>
    <name>pw::WorkloadsPage</name>
    <message>
        <source>Never sent</source>
        <translation>Nie gesendet</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Workload</source>
        <translation>Workload</translation>
    </message>
    <message>
        <source>What if…</source>
        <translation>Was wäre, wenn…</translation>
    </message>
    <message>
        <source>Workloads</source>
        <translation>Workloads</translation>
    </message>
    <message>
        <source>Takes the chosen workload out of the project. Its file stays.</source>
        <translation>Nimmt den gewählten Workload aus dem Projekt. Seine Datei bleibt.</translation>
    </message>
    <message>
        <source>Lets a node, a zone or a pool fail under this workload.</source>
        <translation>Lässt unter diesem Workload einen Knoten, eine Zone oder einen Pool ausfallen.</translation>
    </message>
    <message>
        <source>New workload…</source>
        <translation>Neuer Workload…</translation>
    </message>
    <message>
        <source>Trying the workloads…</source>
        <translation>Workloads werden erprobt…</translation>
    </message>
    <message>
        <source>There are no workloads yet</source>
        <translation>Es gibt noch keine Workloads</translation>
    </message>
    <message>
        <source>Add the YAML files of jobs, services or compute configs. Each change of the values is then held against them.</source>
        <translation>Fügen Sie die YAML-Dateien von Jobs, Services oder Compute-Configs hinzu. Jede Änderung der Werte wird dann an ihnen geprüft.</translation>
    </message>
    <message>
        <source>Add files…</source>
        <translation>Dateien hinzufügen…</translation>
    </message>
    <message>
        <source>Placement</source>
        <translation>Platzierung</translation>
    </message>
    <message>
        <source>Compute config</source>
        <translation>Compute-Config</translation>
    </message>
    <message>
        <source>Pods</source>
        <translation>Pods</translation>
    </message>
    <message>
        <source>Whether each job and service runs, where, and what breaks it.</source>
        <translation>Ob und wo jeder Job und Service läuft, und was ihn verhindert.</translation>
    </message>
    <message>
        <source>Each is tried alone on the described pools.</source>
        <translation>Jeder wird allein auf den beschriebenen Pools erprobt.</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Urteil</translation>
    </message>
    <message>
        <source>When it is submitted</source>
        <translation>Beim Einreichen</translation>
    </message>
</context>
<context>
    <name>pw::Workspace</name>
    <message>
        <source>Add values file</source>
        <translation>Wertedatei hinzufügen</translation>
    </message>
    <message>
        <source>Close %1 without saving it?</source>
        <translation>%1 ohne Speichern schließen?</translation>
    </message>
    <message>
        <source>Undo brings it back.</source>
        <translation>„Rückgängig“ holt die Datei zurück.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Close %1</source>
        <translation>%1 schließen</translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation>Änderungen an %1 speichern?</translation>
    </message>
    <message>
        <source>They are lost otherwise.</source>
        <translation>Sonst gehen sie verloren.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Recover unsaved edits</source>
        <translation>Ungespeicherte Änderungen wiederherstellen</translation>
    </message>
    <message>
        <source>The edits are back, and are not yet saved.</source>
        <translation>Die Änderungen sind wiederhergestellt und noch nicht gespeichert.</translation>
    </message>
    <message>
        <source>These files name different cloud resources. Make them environments?</source>
        <translation>Diese Dateien nennen verschiedene Cloud-Ressourcen. Umgebungen daraus machen?</translation>
    </message>
    <message>
        <source>As layers they would be merged, and the last ID would win.</source>
        <translation>Als Ebenen würden sie zusammengeführt, und die letzte ID hätte Vorrang.</translation>
    </message>
    <message>
        <source>Make environments</source>
        <translation>Umgebungen anlegen</translation>
    </message>
    <message>
        <source>Open as layers</source>
        <translation>Als Ebenen öffnen</translation>
    </message>
    <message>
        <source>Take %1 out of %2?</source>
        <translation>%1 aus %2 herausnehmen?</translation>
    </message>
    <message>
        <source>The other environments keep it.</source>
        <translation>Die anderen Umgebungen behalten die Datei.</translation>
    </message>
    <message>
        <source>Take out</source>
        <translation>Herausnehmen</translation>
    </message>
    <message>
        <source>Which operator?</source>
        <translation>Welcher Operator?</translation>
    </message>
    <message>
        <source>Terraform installs it more than once.</source>
        <translation>Terraform installiert ihn mehr als einmal.</translation>
    </message>
</context>
<context>
    <name>pw::YamlEditor</name>
    <message>
        <source>YAML text</source>
        <translation>YAML-Text</translation>
    </message>
    <message>
        <source>A secret. View &gt; Show Secrets uncovers it.</source>
        <translation>Ein Secret. „Ansicht &gt; Secrets anzeigen“ deckt es auf.</translation>
    </message>
    <message>
        <source>Toggle comment</source>
        <translation>Kommentar umschalten</translation>
    </message>
    <message>
        <source>This line has no known key.</source>
        <translation>Diese Zeile hat keinen bekannten Schlüssel.</translation>
    </message>
</context>
<context>
    <name>pw::YamlMenu</name>
    <message>
        <source>&amp;YAML</source>
        <translation>&amp;YAML</translation>
    </message>
    <message>
        <source>&amp;Find</source>
        <translation>&amp;Suchen</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Ersetzen</translation>
    </message>
    <message>
        <source>Find &amp;Next</source>
        <translation>&amp;Weitersuchen</translation>
    </message>
    <message>
        <source>Find &amp;Previous</source>
        <translation>&amp;Rückwärts suchen</translation>
    </message>
    <message>
        <source>&amp;Go to Line…</source>
        <translation>&amp;Gehe zu Zeile…</translation>
    </message>
    <message>
        <source>Toggle &amp;Comment</source>
        <translation>&amp;Kommentar umschalten</translation>
    </message>
    <message>
        <source>C&amp;omplete</source>
        <translation>&amp;Vervollständigen</translation>
    </message>
    <message>
        <source>&amp;Explain This Key</source>
        <translation>Sch&amp;lüssel erklären</translation>
    </message>
    <message>
        <source>Fol&amp;d or Unfold</source>
        <translation>Ein- oder auskla&amp;ppen</translation>
    </message>
    <message>
        <source>Fold &amp;All</source>
        <translation>&amp;Alles einklappen</translation>
    </message>
    <message>
        <source>&amp;Unfold All</source>
        <translation>Alles a&amp;usklappen</translation>
    </message>
    <message>
        <source>&amp;Wrap Lines</source>
        <translation>&amp;Zeilen umbrechen</translation>
    </message>
</context>
<context>
    <name>pw::YamlPane</name>
    <message>
        <source>Values files</source>
        <translation>Wertedateien</translation>
    </message>
    <message>
        <source>Lay more values over these</source>
        <translation>Weitere Werte über diese legen</translation>
    </message>
    <message>
        <source>Forms edit the chosen file. Files to the right win.</source>
        <translation>Formulare bearbeiten die gewählte Datei. Dateien weiter rechts haben Vorrang.</translation>
    </message>
    <message>
        <source>Shared by %1.</source>
        <translation>Gemeinsam genutzt von %1.</translation>
    </message>
    <message>
        <source>Workload</source>
        <translation>Workload</translation>
    </message>
    <message>
        <source>Find and replace</source>
        <translation>Suchen und ersetzen</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Ausschneiden</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Go to line</source>
        <translation>Gehe zu Zeile</translation>
    </message>
    <message>
        <source>Go</source>
        <translation>Los</translation>
    </message>
    <message>
        <source>1 to %1</source>
        <translation>1 bis %1</translation>
    </message>
    <message>
        <source>&amp;Line</source>
        <translation>&amp;Zeile</translation>
    </message>
    <message>
        <source>Type a number from 1 to %1.</source>
        <translation>Geben Sie eine Zahl von 1 bis %1 ein.</translation>
    </message>
</context>
</TS>
