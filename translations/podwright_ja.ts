<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja_JP" sourcelanguage="en">
<context>
    <name>Resources</name>
    <message>
        <source>Reading files</source>
        <translation>ファイルの読み込み</translation>
    </message>
    <message>
        <source>Helm cannot read the file. Nothing else is checked until it can.</source>
        <translation>Helmがファイルを読み込めません。読み込めるようになるまで、ほかのチェックは行いません。</translation>
    </message>
    <message>
        <source>A --set flag cannot be read, or reaches through a value that is not a map or a list.</source>
        <translation>--setフラグを解釈できないか、パスの途中にマップでもリストでもない値があります。</translation>
    </message>
    <message>
        <source>The file is past one of the limits on size, nesting and aliases that keep time and memory bounded.</source>
        <translation>処理時間とメモリを抑えるための、サイズ、ネスト、エイリアスのいずれかの上限を超えています。</translation>
    </message>
    <message>
        <source>Text from a web page often brings non-breaking spaces, curly quotes and long dashes. YAML takes them for part of a key or value.</source>
        <translation>Webページからコピーしたテキストには、ノーブレークスペース、曲がった引用符、長いダッシュがよく混入します。YAMLはこれらをキーや値の一部とみなします。</translation>
    </message>
    <message>
        <source>Windows PowerShell writes UTF-16 when it redirects output. Helm 3 reads such a file; Helm 4 does not.</source>
        <translation>Windows PowerShellは出力のリダイレクト時にUTF-16で書き込みます。Helm 3はこのファイルを読めますが、Helm 4は読めません。</translation>
    </message>
    <message>
        <source>Helm 4 layers the --- documents of one file. Helm 3 reads only the first. Podwright follows Helm 4.</source>
        <translation>Helm 4は1つのファイル内の---で区切られたドキュメントを重ね合わせます。Helm 3は最初のものだけを読みます。PodwrightはHelm 4に従います。</translation>
    </message>
    <message>
        <source>When a map has a key twice, Helm keeps the last one whole and drops the first.</source>
        <translation>マップに同じキーが2つあると、Helmは後のものをそのまま残し、先のものを捨てます。</translation>
    </message>
    <message>
        <source>Helm merges maps from several files but replaces lists, so a later list drops the items of an earlier one.</source>
        <translation>Helmは複数ファイルのマップをマージしますが、リストは置き換えます。そのため、先のリストの項目は失われます。</translation>
    </message>
    <message>
        <source>The first line of helm get values is a heading, not a key. It does no harm.</source>
        <translation>helm get valuesの1行目は見出しであり、キーではありません。害はありません。</translation>
    </message>
    <message>
        <source>Helm reads YAML 1.1, where yes, off, 010 and 1.10 are booleans and numbers, and prints a million as 1e+06. Quotes keep text as it is.</source>
        <translation>HelmはYAML 1.1として読み込むため、yes、off、010、1.10は真偽値や数値になり、100万は1e+06と出力されます。引用符で囲むと文字列のまま保たれます。</translation>
    </message>
    <message>
        <source>Chart version</source>
        <translation>チャートのバージョン</translation>
    </message>
    <message>
        <source>All keys are of the flat 0.x layout, so the file is read as chart 0.9.2 reads it. A 1.x chart would ignore every one.</source>
        <translation>すべてのキーが0.xのフラット形式のため、チャート0.9.2と同じ方法で読み込みます。1.xのチャートはこれらをすべて無視します。</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>キー</translation>
    </message>
    <message>
        <source>The chart has no schema, so Helm accepts any key and ignores those that no template reads.</source>
        <translation>チャートにスキーマがないため、Helmはどんなキーも受け付け、テンプレートが読まないキーは無視します。</translation>
    </message>
    <message>
        <source>The key differs from one of the chart&apos;s only in case, dashes or underscores, and is ignored.</source>
        <translation>チャートのキーと大文字小文字、ハイフン、アンダースコアだけが異なるため、無視されます。</translation>
    </message>
    <message>
        <source>The chart reads a key of this name, but at another place. Usually the indentation is wrong.</source>
        <translation>チャートは同名のキーを別の位置で読み取ります。多くの場合、インデントの誤りです。</translation>
    </message>
    <message>
        <source>A path with dots works in --set. In a file it is a single key that the chart does not read.</source>
        <translation>ドット区切りのパスは--setでのみ有効です。ファイル内では、チャートが読まない1つのキーになります。</translation>
    </message>
    <message>
        <source>A key of the 0.x charts, which 1.x charts ignore. Migrating the file converts them all.</source>
        <translation>0.xチャートのキーで、1.xチャートでは無視されます。ファイルを移行するとすべて変換されます。</translation>
    </message>
    <message>
        <source>A key of the 1.x charts, which 0.x charts ignore.</source>
        <translation>1.xチャートのキーで、0.xチャートでは無視されます。</translation>
    </message>
    <message>
        <source>The key came with a later chart than the chosen one, which ignores it.</source>
        <translation>選択中のチャートより後のバージョンで追加されたキーのため、無視されます。</translation>
    </message>
    <message>
        <source>The key appears in the chart&apos;s defaults or in guides, but no template reads it.</source>
        <translation>チャートのデフォルトやガイドに載っていますが、どのテンプレートも読まないキーです。</translation>
    </message>
    <message>
        <source>A key with nothing after it is null, and null deletes a default.</source>
        <translation>後ろに何もないキーはnullになり、nullはデフォルトを削除します。</translation>
    </message>
    <message>
        <source>The setting counts only when another one is on, or on another provider.</source>
        <translation>この設定は、別の設定がオンのとき、または別のプロバイダーでのみ有効です。</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>値</translation>
    </message>
    <message>
        <source>The chart refuses to render without this value. An overlay can leave it to another file or to --set.</source>
        <translation>この値がないとチャートをレンダリングできません。オーバーレイでは、別のファイルや--setで指定してもかまいません。</translation>
    </message>
    <message>
        <source>An empty or null section deletes the chart&apos;s defaults below it, and templates that read them fail.</source>
        <translation>空またはnullのセクションは配下にあるチャートのデフォルトを削除するため、それを読むテンプレートが失敗します。</translation>
    </message>
    <message>
        <source>The chart refuses to render with this value.</source>
        <translation>この値ではチャートをレンダリングできません。</translation>
    </message>
    <message>
        <source>The value is a list where a map belongs, text where a number belongs, or the like.</source>
        <translation>マップであるべき所がリスト、数値であるべき所が文字列など、値の型が違います。</translation>
    </message>
    <message>
        <source>Templates take any text for true, so a quoted false switches a feature on.</source>
        <translation>テンプレートはどんな文字列も真とみなすため、引用符付きのfalseは機能をオンにします。</translation>
    </message>
    <message>
        <source>Helm installs a bundled chart unless its condition is the boolean false.</source>
        <translation>条件が真偽値のfalseでない限り、Helmは同梱のチャートをインストールします。</translation>
    </message>
    <message>
        <source>The key takes one of a few exact values.</source>
        <translation>このキーには、決められた値のいずれかを正確に指定します。</translation>
    </message>
    <message>
        <source>Durations are Go&apos;s, such as 90s, 10m or 1h30m.</source>
        <translation>期間は90s、10m、1h30mのようなGoの形式で指定します。</translation>
    </message>
    <message>
        <source>Kubernetes refuses this name, key or path.</source>
        <translation>Kubernetesはこの名前、キー、またはパスを拒否します。</translation>
    </message>
    <message>
        <source>White space inside the quotes becomes part of the value.</source>
        <translation>引用符内の空白は値の一部になります。</translation>
    </message>
    <message>
        <source>A value from a guide or a masked export has not been replaced.</source>
        <translation>ガイドやマスク済みエクスポートの値が置き換えられていません。</translation>
    </message>
    <message>
        <source>Neither Helm nor the chart expands shell variables or templates in values.</source>
        <translation>Helmもチャートも、値の中のシェル変数やテンプレートを展開しません。</translation>
    </message>
    <message>
        <source>Identity and provider</source>
        <translation>IDとプロバイダー</translation>
    </message>
    <message>
        <source>The chart compares the provider with aws, azure, gcp and generic exactly. Anything else renders without that provider&apos;s patches.</source>
        <translation>チャートはプロバイダーをaws、azure、gcp、genericと完全一致で比較します。それ以外の場合、プロバイダーのパッチなしでレンダリングされます。</translation>
    </message>
    <message>
        <source>The operator registers as one cloud resource, whose ID starts with cldrsrc_.</source>
        <translation>オペレーターは1つのクラウドリソースとして登録されます。そのIDはcldrsrc_で始まります。</translation>
    </message>
    <message>
        <source>The operator&apos;s identity is a role ARN on AWS, a service account&apos;s email on Google Cloud and a client ID on Azure.</source>
        <translation>オペレーターのIDは、AWSではロールARN、Google Cloudではサービスアカウントのメールアドレス、AzureではクライアントIDです。</translation>
    </message>
    <message>
        <source>The operator needs a cloud identity or a CLI token to sign in to the control plane.</source>
        <translation>オペレーターがコントロールプレーンにサインインするには、クラウドの認証IDまたはCLIトークンが必要です。</translation>
    </message>
    <message>
        <source>A token or key has something around it, or is not encoded as the chart expects.</source>
        <translation>トークンやキーの前後に余分なものがあるか、チャートが想定する形式でエンコードされていません。</translation>
    </message>
    <message>
        <source>An AWS region looks like us-west-2. A zone or a display name does not work.</source>
        <translation>AWSリージョンはus-west-2のような形式です。ゾーンや表示名は使えません。</translation>
    </message>
    <message>
        <source>The chart appends paths to this URL, so it is a scheme and a host only. Clouds made in Azure have a control plane of their own.</source>
        <translation>チャートがこのURLにパスを付け足すため、スキームとホストのみを指定します。Azureで作成したクラウドには専用のコントロールプレーンがあります。</translation>
    </message>
    <message>
        <source>On AKS the operator asks Microsoft Entra for a token with this scope.</source>
        <translation>AKSでは、オペレーターがこのスコープのトークンをMicrosoft Entraに要求します。</translation>
    </message>
    <message>
        <source>Networking</source>
        <translation>ネットワーク</translation>
    </message>
    <message>
        <source>Addresses go into DNS records, so they are bare host names or IP addresses.</source>
        <translation>アドレスはDNSレコードに使われるため、ホスト名またはIPアドレスのみを指定します。</translation>
    </message>
    <message>
        <source>To route through a gateway, the operator needs its name and its address.</source>
        <translation>Gateway経由でルーティングするには、オペレーターにその名前とアドレスが必要です。</translation>
    </message>
    <message>
        <source>The bundled NGINX is installed, with a load balancer, but no traffic would reach it.</source>
        <translation>同梱のNGINXがロードバランサーとともにインストールされますが、トラフィックは届きません。</translation>
    </message>
    <message>
        <source>The API server refuses a new Ingress whose class annotation and class field differ.</source>
        <translation>APIサーバーは、クラスのアノテーションとフィールドが異なる新しいIngressを拒否します。</translation>
    </message>
    <message>
        <source>Kubernetes accepts the Ingress, but the AWS Load Balancer Controller would refuse the annotation or never use it.</source>
        <translation>KubernetesはこのIngressを受け付けますが、AWS Load Balancer Controllerはアノテーションを拒否するか、使用しません。</translation>
    </message>
    <message>
        <source>Chart behaviour</source>
        <translation>チャートの動作</translation>
    </message>
    <message>
        <source>Where an additional instance type or accelerator has a default&apos;s name, the default&apos;s fields win and only new fields get in.</source>
        <translation>追加のインスタンスタイプやアクセラレーターがデフォルトと同名の場合、デフォルトのフィールドが優先され、新しいフィールドだけが反映されます。</translation>
    </message>
    <message>
        <source>Turning the accelerator defaults off drops every accelerator selector, the additional ones too.</source>
        <translation>アクセラレーターのデフォルトをオフにすると、追加分も含めてすべてのアクセラレーターセレクターがなくなります。</translation>
    </message>
    <message>
        <source>Setting one of the chart&apos;s default lists discards its items. The additional lists add to them.</source>
        <translation>チャートのデフォルトリストを設定すると、元の項目は失われます。追加用のリストを使うと項目を足せます。</translation>
    </message>
    <message>
        <source>An empty map is merged with the defaults like any other, and so removes nothing.</source>
        <translation>空のマップもほかと同様にデフォルトとマージされるため、何も削除されません。</translation>
    </message>
    <message>
        <source>Karpenter support replaces the provider&apos;s spot and on-demand patches on every cloud.</source>
        <translation>Karpenterサポートは、どのクラウドでもプロバイダーのスポットとオンデマンドのパッチを置き換えます。</translation>
    </message>
    <message>
        <source>The generic market lists apply on every provider, and once more when the provider is generic.</source>
        <translation>genericの購入オプションのリストはすべてのプロバイダーに適用され、プロバイダーがgenericの場合はもう一度適用されます。</translation>
    </message>
    <message>
        <source>Path-style S3 reaches Ray pods only from a 1.x chart with the provider aws.</source>
        <translation>パス形式のS3設定がRayのPodに届くのは、1.xチャートでプロバイダーがawsの場合だけです。</translation>
    </message>
    <message>
        <source>The head pods&apos; disruption budget allows no eviction, so node upgrades wait until those clusters end.</source>
        <translation>ヘッドPodのDisruption Budgetは退避を許可しないため、ノードのアップグレードはそのクラスターが終了するまで待たされます。</translation>
    </message>
    <message>
        <source>Chart 0.9.2 builds a type&apos;s tolerations from key, value and effect alone.</source>
        <translation>チャート0.9.2は、タイプのTolerationをkey、value、effectだけから作ります。</translation>
    </message>
    <message>
        <source>The process tracing patch runs after the user&apos;s patches, so they cannot undo it.</source>
        <translation>プロセストレースのパッチはユーザーのパッチの後に実行されるため、ユーザーのパッチでは取り消せません。</translation>
    </message>
    <message>
        <source>Instance types</source>
        <translation>インスタンスタイプ</translation>
    </message>
    <message>
        <source>Names have only letters, digits, dashes and underscores.</source>
        <translation>名前に使えるのは英字、数字、ハイフン、アンダースコアだけです。</translation>
    </message>
    <message>
        <source>The chart passes instance types on unchecked, and the operator ignores fields that it does not know.</source>
        <translation>チャートはインスタンスタイプを検証せずに渡し、オペレーターは未知のフィールドを無視します。</translation>
    </message>
    <message>
        <source>Every instance type needs CPU and memory.</source>
        <translation>どのインスタンスタイプにもCPUとメモリが必要です。</translation>
    </message>
    <message>
        <source>Amounts are Kubernetes quantities. 8Gi and 8G are valid, 8GB is not, and 8192m is about eight bytes.</source>
        <translation>量はKubernetesの数量形式で指定します。8Giと8Gは有効、8GBは無効で、8192mは約8バイトです。</translation>
    </message>
    <message>
        <source>CPU, GPU, TPU and extended resources of an instance type are whole numbers.</source>
        <translation>インスタンスタイプのCPU、GPU、TPU、拡張リソースは整数で指定します。</translation>
    </message>
    <message>
        <source>Users pick a type by its name, so the numbers in it should be true.</source>
        <translation>ユーザーは名前でタイプを選ぶため、名前の数値は実際と一致させてください。</translation>
    </message>
    <message>
        <source>A node selector names a label of another cloud, or an architecture that Kubernetes spells differently.</source>
        <translation>ノードセレクターに、別のクラウドのラベルか、Kubernetesでは表記が異なるアーキテクチャが指定されています。</translation>
    </message>
    <message>
        <source>With the defaults off and no additional types, the chart writes no instance types at all.</source>
        <translation>デフォルトがオフで追加タイプもない場合、チャートはインスタンスタイプを1つも出力しません。</translation>
    </message>
    <message>
        <source>The accelerator&apos;s name is what earns a pod its node selector and toleration. On AWS a pod without one is kept off GPU nodes.</source>
        <translation>PodのノードセレクターとTolerationはアクセラレーター名で決まります。AWSでは、アクセラレーター名のないPodはGPUノードに配置されません。</translation>
    </message>
    <message>
        <source>An accelerator&apos;s name only steers the pod. The GPU or TPU count is what reserves the device.</source>
        <translation>アクセラレーター名はPodの配置先を決めるだけです。デバイスを確保するのはGPUまたはTPUの数です。</translation>
    </message>
    <message>
        <source>Tasks ask for accelerators by Ray&apos;s names, such as T4 or A100-80G, not by node label values.</source>
        <translation>タスクは、ノードラベルの値ではなく、T4やA100-80GのようなRayの名前でアクセラレーターを要求します。</translation>
    </message>
    <message>
        <source>The chart writes a node selector only for accelerators in the provider&apos;s table or the additional one.</source>
        <translation>チャートは、プロバイダーの表または追加の表にあるアクセラレーターにのみノードセレクターを出力します。</translation>
    </message>
    <message>
        <source>A TPU type selects its accelerator and topology, and its chips per host times its hosts equal the topology&apos;s chips.</source>
        <translation>TPUタイプはアクセラレーターとトポロジーを選択します。ホストあたりのチップ数×ホスト数は、トポロジーのチップ数と一致する必要があります。</translation>
    </message>
    <message>
        <source>Patches</source>
        <translation>パッチ</translation>
    </message>
    <message>
        <source>A patch has a kind, an optional selector and a list of operations. An operation has op, path, and value or from.</source>
        <translation>パッチはkind、任意のselector、操作のリストからなります。操作にはop、pathと、valueまたはfromがあります。</translation>
    </message>
    <message>
        <source>A patch applies only to objects of exactly its kind.</source>
        <translation>パッチは、kindが完全に一致するオブジェクトにのみ適用されます。</translation>
    </message>
    <message>
        <source>The operations are add, replace, remove, copy, move and test, and each needs a path.</source>
        <translation>操作はadd、replace、remove、copy、move、testで、どれにもpathが必要です。</translation>
    </message>
    <message>
        <source>An add or replace without a value writes null.</source>
        <translation>valueのないaddやreplaceはnullを書き込みます。</translation>
    </message>
    <message>
        <source>A path is a JSON pointer. It starts with a slash and counts list items from 0.</source>
        <translation>パスはJSONポインターです。スラッシュで始まり、リストの項目は0から数えます。</translation>
    </message>
    <message>
        <source>Inside a key, a slash is written ~1 and a tilde ~0. A bare slash nests maps instead of failing.</source>
        <translation>キーの中では、スラッシュを~1、チルダを~0と書きます。スラッシュをそのまま書くと、エラーにならずにマップがネストされます。</translation>
    </message>
    <message>
        <source>Selectors have the syntax of Kubernetes label selectors. One that cannot be read blocks every object of its kind.</source>
        <translation>セレクターの構文はKubernetesのラベルセレクターと同じです。解釈できないものが1つでもあると、そのkindのオブジェクトはすべて作成できなくなります。</translation>
    </message>
    <message>
        <source>Selectors test the operator&apos;s annotations, exactly and before any patch has run.</source>
        <translation>セレクターは、パッチの実行前に、オペレーターのアノテーションを完全一致で判定します。</translation>
    </message>
    <message>
        <source>Ingress patches can use PrimarySvc, PrimaryWeight, CanarySvc and CanaryWeight in their values. There are no other variables.</source>
        <translation>Ingressのパッチでは、値にPrimarySvc、PrimaryWeight、CanarySvc、CanaryWeightを使えます。ほかの変数はありません。</translation>
    </message>
    <message>
        <source>An annotation that starts like JSON is not valid JSON once its variables are filled in.</source>
        <translation>JSONのように始まるアノテーションが、変数の展開後に有効なJSONになりません。</translation>
    </message>
    <message>
        <source>An operation fails on at least one of the operator&apos;s objects, which is then not created.</source>
        <translation>オペレーターのオブジェクトの少なくとも1つで操作が失敗し、そのオブジェクトは作成されません。</translation>
    </message>
    <message>
        <source>Patches run in order, and an add on an existing map or list replaces it whole.</source>
        <translation>パッチは順番に実行され、既存のマップやリストへのaddは全体を置き換えます。</translation>
    </message>
    <message>
        <source>Node selector terms are alternatives. A term beside the chart&apos;s own lets pods run on more nodes, not fewer.</source>
        <translation>ノードセレクターの条件(term)はORで結ばれます。チャートの条件と並べて追加すると、Podを実行できるノードは減らずに増えます。</translation>
    </message>
    <message>
        <source>The field is not in the Kubernetes schema, so the API server drops it.</source>
        <translation>Kubernetesのスキーマにないフィールドのため、APIサーバーが破棄します。</translation>
    </message>
    <message>
        <source>The API server refuses an object in which a field has the wrong type, such as a number as an annotation.</source>
        <translation>APIサーバーは、アノテーションが数値であるなど、フィールドの型が違うオブジェクトを拒否します。</translation>
    </message>
    <message>
        <source>The object breaks one of the API server&apos;s rules, such as a mount without its volume.</source>
        <translation>ボリュームのないマウントなど、オブジェクトがAPIサーバーの規則に違反しています。</translation>
    </message>
    <message>
        <source>Node pools</source>
        <translation>ノードプール</translation>
    </message>
    <message>
        <source>The patched pod fits no known pool, in either market. It is a warning for the chart&apos;s default types, and where an estimate decides.</source>
        <translation>パッチ適用後のPodは、スポットでもオンデマンドでも既知のプールに収まりません。チャートのデフォルトタイプの場合と、推定に基づく場合は警告になります。</translation>
    </message>
    <message>
        <source>Taint key</source>
        <translation>Taintのキー</translation>
    </message>
    <message>
        <source>Operator</source>
        <translation>演算子</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>値</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>効果</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>秒数</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Patch operations for these pods. A list that you set replaces the chart&apos;s list whole.</source>
        <translation>これらのPodへのパッチ操作です。リストを設定すると、チャートのリスト全体を置き換えます。</translation>
    </message>
    <message>
        <source>Your own patch operations for these pods, run after the chart&apos;s.</source>
        <translation>これらのPodへの独自のパッチ操作です。チャートの操作の後に実行されます。</translation>
    </message>
    <message>
        <source>Accelerator</source>
        <translation>アクセラレーター</translation>
    </message>
    <message>
        <source>Node label value</source>
        <translation>ノードラベルの値</translation>
    </message>
    <message>
        <source>The node label value that each accelerator&apos;s pods select on this provider.</source>
        <translation>このプロバイダーで各アクセラレーターのPodが選択するノードラベルの値です。</translation>
    </message>
    <message>
        <source>When the node pulls the image again.</source>
        <translation>ノードがイメージを再取得するタイミングです。</translation>
    </message>
    <message>
        <source>Cloud</source>
        <translation>クラウド</translation>
    </message>
    <message>
        <source>Cloud resource ID</source>
        <translation>クラウドリソースID</translation>
    </message>
    <message>
        <source>Ties this operator to one cloud resource. The console and the ARM deployment&apos;s output show it.</source>
        <translation>このオペレーターを1つのクラウドリソースに結び付けます。コンソールとARMデプロイの出力で確認できます。</translation>
    </message>
    <message>
        <source>Provider</source>
        <translation>プロバイダー</translation>
    </message>
    <message>
        <source>Control plane URL</source>
        <translation>コントロールプレーンURL</translation>
    </message>
    <message>
        <source>Clouds made in Azure use https://console.azure.anyscale.com. No slash at the end.</source>
        <translation>Azureで作成したクラウドでは https://console.azure.anyscale.com を使います。末尾にスラッシュは付けません。</translation>
    </message>
    <message>
        <source>AWS region</source>
        <translation>AWSリージョン</translation>
    </message>
    <message>
        <source>Where the operator proves its role. Required on AWS unless a CLI token is set.</source>
        <translation>オペレーターがロールを証明するリージョンです。AWSでは、CLIトークンを設定しない限り必須です。</translation>
    </message>
    <message>
        <source>Google Cloud project</source>
        <translation>Google Cloudプロジェクト</translation>
    </message>
    <message>
        <source>Required when Google credentials are mounted.</source>
        <translation>Googleの認証情報をマウントする場合は必須です。</translation>
    </message>
    <message>
        <source>Region (deprecated)</source>
        <translation>リージョン(非推奨)</translation>
    </message>
    <message>
        <source>Only tags telemetry. It does not stand in for the AWS region.</source>
        <translation>テレメトリのタグにのみ使われます。AWSリージョンの代わりにはなりません。</translation>
    </message>
    <message>
        <source>Identity</source>
        <translation>認証ID</translation>
    </message>
    <message>
        <source>Operator identity</source>
        <translation>オペレーターのID</translation>
    </message>
    <message>
        <source>A role ARN on AWS, a service account&apos;s email on Google Cloud, a managed identity&apos;s client ID on Azure.</source>
        <translation>AWSではロールARN、Google Cloudではサービスアカウントのメールアドレス、AzureではマネージドIDのクライアントIDです。</translation>
    </message>
    <message>
        <source>Anyscale CLI token</source>
        <translation>Anyscale CLIトークン</translation>
    </message>
    <message>
        <source>Signs the operator in where it has no cloud identity. Make one under API keys in the console.</source>
        <translation>クラウドの認証IDがない場合に、オペレーターのサインインに使います。コンソールの「API keys」で作成します。</translation>
    </message>
    <message>
        <source>Token audience</source>
        <translation>トークンのオーディエンス</translation>
    </message>
    <message>
        <source>The audience of the operator&apos;s Microsoft Entra token. Needed on AKS.</source>
        <translation>オペレーターのMicrosoft Entraトークンのオーディエンスです。AKSで必要です。</translation>
    </message>
    <message>
        <source>Azure identity proxy port</source>
        <translation>Azure IDプロキシのポート</translation>
    </message>
    <message>
        <source>The port of the identity sidecar that Azure adds to workload pods.</source>
        <translation>AzureがワークロードのPodに追加するIDサイドカーのポートです。</translation>
    </message>
    <message>
        <source>Workload service account</source>
        <translation>ワークロードのサービスアカウント</translation>
    </message>
    <message>
        <source>Ray pods run as this account. The chart does not create it.</source>
        <translation>RayのPodはこのアカウントで実行されます。チャートはこれを作成しません。</translation>
    </message>
    <message>
        <source>IAM mapping annotation</source>
        <translation>IAMマッピングのアノテーション</translation>
    </message>
    <message>
        <source>Pods with this annotation keep the account that IAM mapping gave them.</source>
        <translation>このアノテーションを持つPodは、IAMマッピングで割り当てられたアカウントを使い続けます。</translation>
    </message>
    <message>
        <source>Ingress address</source>
        <translation>Ingressのアドレス</translation>
    </message>
    <message>
        <source>The host name or IP address that DNS records for clusters and services point to.</source>
        <translation>クラスターとサービスのDNSレコードが指すホスト名またはIPアドレスです。</translation>
    </message>
    <message>
        <source>Ingress class</source>
        <translation>Ingressクラス</translation>
    </message>
    <message>
        <source>The class of every Ingress that the operator makes, such as alb.</source>
        <translation>オペレーターが作成するすべてのIngressのクラスです(albなど)。</translation>
    </message>
    <message>
        <source>Use a gateway</source>
        <translation>Gatewayを使用</translation>
    </message>
    <message>
        <source>Route through a gateway that exists already, instead of making Ingresses.</source>
        <translation>Ingressを作成せず、既存のGateway経由でルーティングします。</translation>
    </message>
    <message>
        <source>Gateway name</source>
        <translation>Gateway名</translation>
    </message>
    <message>
        <source>The name of the Gateway object.</source>
        <translation>Gatewayオブジェクトの名前です。</translation>
    </message>
    <message>
        <source>Gateway namespace</source>
        <translation>GatewayのNamespace</translation>
    </message>
    <message>
        <source>Where the Gateway object lives.</source>
        <translation>GatewayオブジェクトがあるNamespaceです。</translation>
    </message>
    <message>
        <source>Gateway host name</source>
        <translation>Gatewayのホスト名</translation>
    </message>
    <message>
        <source>The name that the gateway&apos;s load balancer answers at. Give this or the IP address.</source>
        <translation>Gatewayのロードバランサーが応答する名前です。これかIPアドレスを指定します。</translation>
    </message>
    <message>
        <source>Gateway IP address</source>
        <translation>GatewayのIPアドレス</translation>
    </message>
    <message>
        <source>The address of the gateway&apos;s load balancer. Give this or the host name.</source>
        <translation>Gatewayのロードバランサーのアドレスです。これかホスト名を指定します。</translation>
    </message>
    <message>
        <source>Gateway API</source>
        <translation>Gateway API</translation>
    </message>
    <message>
        <source>Gateway API routes, or Istio virtual services.</source>
        <translation>Gateway APIのルート、またはIstioのVirtualServiceです。</translation>
    </message>
    <message>
        <source>Service authentication fallback</source>
        <translation>サービス認証のフォールバック</translation>
    </message>
    <message>
        <source>Turns on the operator&apos;s fallback for authenticating services behind a gateway.</source>
        <translation>Gatewayの背後にあるサービスを認証するための、オペレーターのフォールバックをオンにします。</translation>
    </message>
    <message>
        <source>Gateway class</source>
        <translation>Gatewayクラス</translation>
    </message>
    <message>
        <source>Set-up guides list this key, but the chart never reads it.</source>
        <translation>セットアップガイドに載っているキーですが、チャートは読み取りません。</translation>
    </message>
    <message>
        <source>Install NGINX</source>
        <translation>NGINXをインストール</translation>
    </message>
    <message>
        <source>Installs the bundled ingress-nginx controller with the operator.</source>
        <translation>同梱のingress-nginxコントローラーをオペレーターと一緒にインストールします。</translation>
    </message>
    <message>
        <source>NGINX ingress class</source>
        <translation>NGINXのIngressクラス</translation>
    </message>
    <message>
        <source>The class that the bundled controller serves.</source>
        <translation>同梱のコントローラーが担当するクラスです。</translation>
    </message>
    <message>
        <source>All NGINX settings</source>
        <translation>NGINXの全設定</translation>
    </message>
    <message>
        <source>Any value of the ingress-nginx chart can go here.</source>
        <translation>ingress-nginxチャートの任意の値を指定できます。</translation>
    </message>
    <message>
        <source>Workloads</source>
        <translation>ワークロード</translation>
    </message>
    <message>
        <source>Protect head pods</source>
        <translation>ヘッドPodを保護</translation>
    </message>
    <message>
        <source>Adds a disruption budget. It also blocks draining a node, and so upgrades, while a head pod runs there.</source>
        <translation>Disruption Budgetを追加します。ヘッドPodの実行中はそのノードをドレインできず、アップグレードも止まります。</translation>
    </message>
    <message>
        <source>Select by zone</source>
        <translation>ゾーンで選択</translation>
    </message>
    <message>
        <source>A pod that is pinned to a zone gets a node selector for it.</source>
        <translation>ゾーンが固定されたPodに、そのゾーンのノードセレクターを付けます。</translation>
    </message>
    <message>
        <source>Karpenter</source>
        <translation>Karpenter</translation>
    </message>
    <message>
        <source>Select spot and on-demand nodes by Karpenter&apos;s label instead of the provider&apos;s.</source>
        <translation>プロバイダーのラベルではなく、Karpenterのラベルでスポットとオンデマンドのノードを選択します。</translation>
    </message>
    <message>
        <source>Process tracing</source>
        <translation>プロセストレース</translation>
    </message>
    <message>
        <source>Gives the Ray container SYS_PTRACE, which profilers need.</source>
        <translation>プロファイラーに必要なSYS_PTRACEをRayコンテナに付与します。</translation>
    </message>
    <message>
        <source>Manage other namespaces</source>
        <translation>ほかのNamespaceも管理</translation>
    </message>
    <message>
        <source>Gives the operator its rights in the whole cluster.</source>
        <translation>オペレーターにクラスター全体での権限を付与します。</translation>
    </message>
    <message>
        <source>Managed namespaces</source>
        <translation>管理対象のNamespace</translation>
    </message>
    <message>
        <source>The operator copies its secrets into these.</source>
        <translation>オペレーターはここに自身のSecretをコピーします。</translation>
    </message>
    <message>
        <source>Image pull secrets</source>
        <translation>イメージ取得用Secret</translation>
    </message>
    <message>
        <source>Pull secrets for Ray pods. With Create, the chart makes the Secret from its data.</source>
        <translation>RayのPodのイメージ取得用Secretです。「作成」をオンにすると、チャートがデータからSecretを作成します。</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>作成</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>タイプ</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>データ</translation>
    </message>
    <message>
        <source>Your own JSON patches for pods, ingresses and other objects.</source>
        <translation>Pod、Ingressなどのオブジェクトに対する独自のJSONパッチです。</translation>
    </message>
    <message>
        <source>Offer the default types</source>
        <translation>デフォルトタイプを提供</translation>
    </message>
    <message>
        <source>When off, only additional types are offered.</source>
        <translation>オフの場合、追加タイプのみを提供します。</translation>
    </message>
    <message>
        <source>Default types</source>
        <translation>デフォルトタイプ</translation>
    </message>
    <message>
        <source>The chart&apos;s own shapes. Change one here; an additional type of the same name loses to it.</source>
        <translation>チャート標準の構成です。変更はここで行います。同名の追加タイプよりこちらが優先されます。</translation>
    </message>
    <message>
        <source>Additional types</source>
        <translation>追加タイプ</translation>
    </message>
    <message>
        <source>Your own pod shapes.</source>
        <translation>独自のPod構成です。</translation>
    </message>
    <message>
        <source>ConfigMap name</source>
        <translation>ConfigMap名</translation>
    </message>
    <message>
        <source>The ConfigMap that holds the instance types.</source>
        <translation>インスタンスタイプを格納するConfigMapです。</translation>
    </message>
    <message>
        <source>Validate before installing</source>
        <translation>インストール前に検証</translation>
    </message>
    <message>
        <source>A Helm hook sends the types to the control plane and stops the install if they are refused.</source>
        <translation>Helmフックがタイプをコントロールプレーンに送信し、拒否された場合はインストールを中止します。</translation>
    </message>
    <message>
        <source>Accelerators</source>
        <translation>アクセラレーター</translation>
    </message>
    <message>
        <source>Select nodes by accelerator</source>
        <translation>アクセラレーターでノードを選択</translation>
    </message>
    <message>
        <source>When off, GPU pods get no accelerator selector at all, not even from additional label values.</source>
        <translation>オフの場合、追加のラベル値によるものも含め、GPUのPodにアクセラレーターセレクターは一切付きません。</translation>
    </message>
    <message>
        <source>Node label key</source>
        <translation>ノードラベルのキー</translation>
    </message>
    <message>
        <source>Replaces nvidia.com/gpu.product, or cloud.google.com/gke-accelerator on Google Cloud.</source>
        <translation>nvidia.com/gpu.product(Google Cloudではcloud.google.com/gke-accelerator)を置き換えます。</translation>
    </message>
    <message>
        <source>Label values on AWS</source>
        <translation>AWSのラベル値</translation>
    </message>
    <message>
        <source>Label values on Azure</source>
        <translation>Azureのラベル値</translation>
    </message>
    <message>
        <source>Label values on Google Cloud</source>
        <translation>Google Cloudのラベル値</translation>
    </message>
    <message>
        <source>Label values elsewhere</source>
        <translation>その他の環境のラベル値</translation>
    </message>
    <message>
        <source>For accelerators that the provider&apos;s table lacks. Where both name one, the provider&apos;s table wins.</source>
        <translation>プロバイダーの表にないアクセラレーター用です。両方にある場合は、プロバイダーの表が優先されます。</translation>
    </message>
    <message>
        <source>Additional label values</source>
        <translation>追加のラベル値</translation>
    </message>
    <message>
        <source>Default tolerations</source>
        <translation>デフォルトのToleration</translation>
    </message>
    <message>
        <source>Given to every pod with an accelerator. A list that you set replaces the chart&apos;s list whole.</source>
        <translation>アクセラレーターを使うすべてのPodに付与されます。リストを設定すると、チャートのリスト全体を置き換えます。</translation>
    </message>
    <message>
        <source>Additional tolerations</source>
        <translation>追加のToleration</translation>
    </message>
    <message>
        <source>Your own tolerations for every pod with an accelerator.</source>
        <translation>アクセラレーターを使うすべてのPodに付ける独自のTolerationです。</translation>
    </message>
    <message>
        <source>Spot and on-demand</source>
        <translation>スポットとオンデマンド</translation>
    </message>
    <message>
        <source>Use the chart&apos;s market patches</source>
        <translation>チャートの購入オプション用パッチを使用</translation>
    </message>
    <message>
        <source>When off, only the additional operations steer pods to spot or on-demand nodes.</source>
        <translation>オフの場合、追加の操作だけでPodをスポットまたはオンデマンドのノードに振り分けます。</translation>
    </message>
    <message>
        <source>Additional: all pods</source>
        <translation>追加: すべてのPod</translation>
    </message>
    <message>
        <source>Additional: on-demand</source>
        <translation>追加: オンデマンド</translation>
    </message>
    <message>
        <source>Additional: spot</source>
        <translation>追加: スポット</translation>
    </message>
    <message>
        <source>Every provider: all pods</source>
        <translation>全プロバイダー: すべてのPod</translation>
    </message>
    <message>
        <source>Every provider: on-demand</source>
        <translation>全プロバイダー: オンデマンド</translation>
    </message>
    <message>
        <source>Every provider: spot</source>
        <translation>全プロバイダー: スポット</translation>
    </message>
    <message>
        <source>AWS: all pods</source>
        <translation>AWS: すべてのPod</translation>
    </message>
    <message>
        <source>AWS: on-demand</source>
        <translation>AWS: オンデマンド</translation>
    </message>
    <message>
        <source>AWS: spot</source>
        <translation>AWS: スポット</translation>
    </message>
    <message>
        <source>Azure: all pods</source>
        <translation>Azure: すべてのPod</translation>
    </message>
    <message>
        <source>Azure: on-demand</source>
        <translation>Azure: オンデマンド</translation>
    </message>
    <message>
        <source>Azure: spot</source>
        <translation>Azure: スポット</translation>
    </message>
    <message>
        <source>Google Cloud: all pods</source>
        <translation>Google Cloud: すべてのPod</translation>
    </message>
    <message>
        <source>Google Cloud: on-demand</source>
        <translation>Google Cloud: オンデマンド</translation>
    </message>
    <message>
        <source>Google Cloud: spot</source>
        <translation>Google Cloud: スポット</translation>
    </message>
    <message>
        <source>Karpenter: all pods</source>
        <translation>Karpenter: すべてのPod</translation>
    </message>
    <message>
        <source>Karpenter: on-demand</source>
        <translation>Karpenter: オンデマンド</translation>
    </message>
    <message>
        <source>Karpenter: spot</source>
        <translation>Karpenter: スポット</translation>
    </message>
    <message>
        <source>AWS credentials</source>
        <translation>AWSの認証情報</translation>
    </message>
    <message>
        <source>Path-style S3</source>
        <translation>パス形式のS3</translation>
    </message>
    <message>
        <source>For S3-compatible storage. It reaches Ray pods only when the provider is aws.</source>
        <translation>S3互換ストレージ用です。プロバイダーがawsの場合にのみRayのPodに反映されます。</translation>
    </message>
    <message>
        <source>Mount AWS credentials</source>
        <translation>AWSの認証情報をマウント</translation>
    </message>
    <message>
        <source>Mounts a Secret with access keys into the operator and Ray pods.</source>
        <translation>アクセスキーを含むSecretをオペレーターとRayのPodにマウントします。</translation>
    </message>
    <message>
        <source>Secret name</source>
        <translation>Secret名</translation>
    </message>
    <message>
        <source>The Secret to mount or create.</source>
        <translation>マウントまたは作成するSecretです。</translation>
    </message>
    <message>
        <source>Path in the operator</source>
        <translation>オペレーター内のパス</translation>
    </message>
    <message>
        <source>The folder that the operator reads the credentials from.</source>
        <translation>オペレーターが認証情報を読み込むフォルダーです。</translation>
    </message>
    <message>
        <source>Path in Ray pods</source>
        <translation>RayのPod内のパス</translation>
    </message>
    <message>
        <source>The folder that workloads read the credentials from.</source>
        <translation>ワークロードが認証情報を読み込むフォルダーです。</translation>
    </message>
    <message>
        <source>Create the Secret</source>
        <translation>Secretを作成</translation>
    </message>
    <message>
        <source>The chart makes the Secret from the keys below.</source>
        <translation>チャートが下のキーからSecretを作成します。</translation>
    </message>
    <message>
        <source>Access key ID</source>
        <translation>アクセスキーID</translation>
    </message>
    <message>
        <source>Required when the chart creates the Secret.</source>
        <translation>チャートがSecretを作成する場合は必須です。</translation>
    </message>
    <message>
        <source>Secret access key</source>
        <translation>シークレットアクセスキー</translation>
    </message>
    <message>
        <source>Storage endpoint</source>
        <translation>ストレージのエンドポイント</translation>
    </message>
    <message>
        <source>The URL of S3-compatible storage.</source>
        <translation>S3互換ストレージのURLです。</translation>
    </message>
    <message>
        <source>Addressing style</source>
        <translation>アドレス形式</translation>
    </message>
    <message>
        <source>Whether the bucket&apos;s name goes in the path or in the host name.</source>
        <translation>バケット名をパスとホスト名のどちらに含めるかを指定します。</translation>
    </message>
    <message>
        <source>Signature version</source>
        <translation>署名バージョン</translation>
    </message>
    <message>
        <source>For storage that needs a certain request signature.</source>
        <translation>特定のリクエスト署名を必要とするストレージ用です。</translation>
    </message>
    <message>
        <source>Google credentials</source>
        <translation>Googleの認証情報</translation>
    </message>
    <message>
        <source>Mount Google credentials</source>
        <translation>Googleの認証情報をマウント</translation>
    </message>
    <message>
        <source>Mounts a Secret with a service account key into the operator and Ray pods.</source>
        <translation>サービスアカウントキーを含むSecretをオペレーターとRayのPodにマウントします。</translation>
    </message>
    <message>
        <source>The folder that the operator reads key.json from.</source>
        <translation>オペレーターがkey.jsonを読み込むフォルダーです。</translation>
    </message>
    <message>
        <source>The folder that workloads read key.json from.</source>
        <translation>ワークロードがkey.jsonを読み込むフォルダーです。</translation>
    </message>
    <message>
        <source>The chart makes the Secret from the key below.</source>
        <translation>チャートが下のキーからSecretを作成します。</translation>
    </message>
    <message>
        <source>Key (base64)</source>
        <translation>キー(base64)</translation>
    </message>
    <message>
        <source>The service account&apos;s JSON key file in base64.</source>
        <translation>サービスアカウントのJSONキーファイルをbase64にしたものです。</translation>
    </message>
    <message>
        <source>Operator pod</source>
        <translation>オペレーターのPod</translation>
    </message>
    <message>
        <source>The name of the operator&apos;s Deployment.</source>
        <translation>オペレーターのDeploymentの名前です。</translation>
    </message>
    <message>
        <source>Service account</source>
        <translation>サービスアカウント</translation>
    </message>
    <message>
        <source>The chart creates it. The cloud identity must trust this name.</source>
        <translation>チャートが作成します。クラウドの認証IDがこの名前を信頼している必要があります。</translation>
    </message>
    <message>
        <source>Replicas</source>
        <translation>レプリカ数</translation>
    </message>
    <message>
        <source>More than one turns leader election on.</source>
        <translation>2以上にするとリーダー選出がオンになります。</translation>
    </message>
    <message>
        <source>Node selector</source>
        <translation>ノードセレクター</translation>
    </message>
    <message>
        <source>Labels that the operator&apos;s node must have.</source>
        <translation>オペレーターを実行するノードに必要なラベルです。</translation>
    </message>
    <message>
        <source>Tolerations</source>
        <translation>Toleration</translation>
    </message>
    <message>
        <source>Taints that the operator pod accepts.</source>
        <translation>オペレーターのPodが許容するTaintです。</translation>
    </message>
    <message>
        <source>Affinity</source>
        <translation>アフィニティ</translation>
    </message>
    <message>
        <source>Node and pod affinity of the operator pod.</source>
        <translation>オペレーターのPodのノードアフィニティとPodアフィニティです。</translation>
    </message>
    <message>
        <source>Security context</source>
        <translation>セキュリティコンテキスト</translation>
    </message>
    <message>
        <source>The security context of the operator pod.</source>
        <translation>オペレーターのPodのセキュリティコンテキストです。</translation>
    </message>
    <message>
        <source>Pod labels</source>
        <translation>Podのラベル</translation>
    </message>
    <message>
        <source>Added to the operator pod.</source>
        <translation>オペレーターのPodに追加されます。</translation>
    </message>
    <message>
        <source>Pod annotations</source>
        <translation>Podのアノテーション</translation>
    </message>
    <message>
        <source>Deployment labels</source>
        <translation>Deploymentのラベル</translation>
    </message>
    <message>
        <source>Added to the Deployment object.</source>
        <translation>Deploymentオブジェクトに追加されます。</translation>
    </message>
    <message>
        <source>Deployment annotations</source>
        <translation>Deploymentのアノテーション</translation>
    </message>
    <message>
        <source>Secrets for pulling the operator&apos;s own images.</source>
        <translation>オペレーター自身のイメージを取得するためのSecretです。</translation>
    </message>
    <message>
        <source>Operator container</source>
        <translation>オペレーターのコンテナ</translation>
    </message>
    <message>
        <source>Registry</source>
        <translation>レジストリ</translation>
    </message>
    <message>
        <source>The host that serves the image.</source>
        <translation>イメージを配信するホストです。</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>イメージ</translation>
    </message>
    <message>
        <source>The image&apos;s name without registry and tag.</source>
        <translation>レジストリとタグを除いたイメージ名です。</translation>
    </message>
    <message>
        <source>Tag</source>
        <translation>タグ</translation>
    </message>
    <message>
        <source>The image&apos;s tag. Each chart version names its own.</source>
        <translation>イメージのタグです。チャートのバージョンごとに決まっています。</translation>
    </message>
    <message>
        <source>Pull policy</source>
        <translation>プルポリシー</translation>
    </message>
    <message>
        <source>Resources</source>
        <translation>リソース</translation>
    </message>
    <message>
        <source>Requests and limits of the container.</source>
        <translation>コンテナのリソース要求と制限です。</translation>
    </message>
    <message>
        <source>Environment</source>
        <translation>環境変数</translation>
    </message>
    <message>
        <source>More environment variables, such as proxy settings.</source>
        <translation>プロキシ設定などの追加の環境変数です。</translation>
    </message>
    <message>
        <source>Telemetry container</source>
        <translation>テレメトリのコンテナ</translation>
    </message>
    <message>
        <source>Operator behaviour</source>
        <translation>オペレーターの動作</translation>
    </message>
    <message>
        <source>Kubeconfig path</source>
        <translation>kubeconfigのパス</translation>
    </message>
    <message>
        <source>A kubeconfig inside the container. Empty means the pod&apos;s own account.</source>
        <translation>コンテナ内のkubeconfigです。空の場合はPod自身のアカウントを使います。</translation>
    </message>
    <message>
        <source>API requests per second</source>
        <translation>1秒あたりのAPIリクエスト数</translation>
    </message>
    <message>
        <source>The steady limit on calls to the API server.</source>
        <translation>APIサーバー呼び出しの定常時の上限です。</translation>
    </message>
    <message>
        <source>API request burst</source>
        <translation>APIリクエストのバースト</translation>
    </message>
    <message>
        <source>The limit for a short rush of calls.</source>
        <translation>短時間に集中する呼び出しの上限です。</translation>
    </message>
    <message>
        <source>Look for unscheduled pods every</source>
        <translation>未スケジュールPodの確認間隔</translation>
    </message>
    <message>
        <source>A duration such as 30s or 1m.</source>
        <translation>30sや1mのような期間です。</translation>
    </message>
    <message>
        <source>Remove unscheduled pods after</source>
        <translation>未スケジュールPodの削除までの時間</translation>
    </message>
    <message>
        <source>Allow enough time for a new GPU node to start.</source>
        <translation>新しいGPUノードが起動できるだけの時間を確保してください。</translation>
    </message>
    <message>
        <source>Report status</source>
        <translation>ステータスを報告</translation>
    </message>
    <message>
        <source>Sends the results of the operator&apos;s own checks to the control plane.</source>
        <translation>オペレーター自身のチェック結果をコントロールプレーンに送信します。</translation>
    </message>
    <message>
        <source>Checks to skip</source>
        <translation>スキップするチェック</translation>
    </message>
    <message>
        <source>The operator does not verify these when it starts.</source>
        <translation>オペレーターは起動時にこれらを検証しません。</translation>
    </message>
    <message>
        <source>Check interval</source>
        <translation>チェック間隔</translation>
    </message>
    <message>
        <source>The chart has a default for this key but never reads it.</source>
        <translation>チャートにはこのキーのデフォルトがありますが、読み取られません。</translation>
    </message>
    <message>
        <source>Report interval</source>
        <translation>報告間隔</translation>
    </message>
    <message>
        <source>AKS extension</source>
        <translation>AKS拡張機能</translation>
    </message>
    <message>
        <source>Installed as extension</source>
        <translation>拡張機能としてインストール</translation>
    </message>
    <message>
        <source>Uses the images below instead of the operator&apos;s and the telemetry container&apos;s.</source>
        <translation>オペレーターとテレメトリのコンテナのイメージの代わりに、下のイメージを使います。</translation>
    </message>
    <message>
        <source>Operator registry</source>
        <translation>オペレーターのレジストリ</translation>
    </message>
    <message>
        <source>Operator image</source>
        <translation>オペレーターのイメージ</translation>
    </message>
    <message>
        <source>Operator tag</source>
        <translation>オペレーターのタグ</translation>
    </message>
    <message>
        <source>Telemetry registry</source>
        <translation>テレメトリのレジストリ</translation>
    </message>
    <message>
        <source>Telemetry image</source>
        <translation>テレメトリのイメージ</translation>
    </message>
    <message>
        <source>Telemetry tag</source>
        <translation>テレメトリのタグ</translation>
    </message>
    <message>
        <source>The operator&apos;s image with registry and tag.</source>
        <translation>レジストリとタグを含むオペレーターのイメージです。</translation>
    </message>
    <message>
        <source>The telemetry image with registry and tag.</source>
        <translation>レジストリとタグを含むテレメトリのイメージです。</translation>
    </message>
    <message>
        <source>Taints that every pod accepts.</source>
        <translation>すべてのPodが許容するTaintです。</translation>
    </message>
    <message>
        <source>Taints that spot pods accept.</source>
        <translation>スポットのPodが許容するTaintです。</translation>
    </message>
    <message>
        <source>Taints that pods with an accelerator accept.</source>
        <translation>アクセラレーターを使うPodが許容するTaintです。</translation>
    </message>
    <message>
        <source>Run pods only on nodes that have a label.</source>
        <translation>特定のラベルを持つノードでのみPodを実行します。</translation>
    </message>
    <message>
        <source>Label key</source>
        <translation>ラベルのキー</translation>
    </message>
    <message>
        <source>Label value</source>
        <translation>ラベルの値</translation>
    </message>
    <message>
        <source>Toleration</source>
        <translation>Toleration</translation>
    </message>
    <message>
        <source>Let pods run on nodes that have a taint. Leave the value empty to accept any.</source>
        <translation>Taintのあるノードでの実行をPodに許可します。値を空にすると、どの値も許容します。</translation>
    </message>
    <message>
        <source>Taint value</source>
        <translation>Taintの値</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>ラベル</translation>
    </message>
    <message>
        <source>Put a label on pods, for cost reports or network policies.</source>
        <translation>コストレポートやネットワークポリシー用に、Podにラベルを付けます。</translation>
    </message>
    <message>
        <source>Annotation</source>
        <translation>アノテーション</translation>
    </message>
    <message>
        <source>Put an annotation on pods.</source>
        <translation>Podにアノテーションを付けます。</translation>
    </message>
    <message>
        <source>Annotation key</source>
        <translation>アノテーションのキー</translation>
    </message>
    <message>
        <source>Environment variable</source>
        <translation>環境変数</translation>
    </message>
    <message>
        <source>Set a variable in the Ray container.</source>
        <translation>Rayコンテナに変数を設定します。</translation>
    </message>
    <message>
        <source>Volume claim</source>
        <translation>ボリューム要求</translation>
    </message>
    <message>
        <source>Mount an existing PersistentVolumeClaim in the Ray container. Pods on several nodes need ReadWriteMany.</source>
        <translation>既存のPersistentVolumeClaimをRayコンテナにマウントします。Podが複数のノードにまたがる場合はReadWriteManyが必要です。</translation>
    </message>
    <message>
        <source>Claim name</source>
        <translation>PVC名</translation>
    </message>
    <message>
        <source>Mount path</source>
        <translation>マウントパス</translation>
    </message>
    <message>
        <source>Read only</source>
        <translation>読み取り専用</translation>
    </message>
    <message>
        <source>Sidecar</source>
        <translation>サイドカー</translation>
    </message>
    <message>
        <source>Add a container after Anyscale&apos;s own. What it requests comes on top of the instance type.</source>
        <translation>Anyscaleのコンテナの後ろにコンテナを追加します。そのリソース要求はインスタンスタイプに上乗せされます。</translation>
    </message>
    <message>
        <source>Container name</source>
        <translation>コンテナ名</translation>
    </message>
    <message>
        <source>CPU request</source>
        <translation>CPU要求</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>メモリ</translation>
    </message>
    <message>
        <source>Priority class</source>
        <translation>優先度クラス</translation>
    </message>
    <message>
        <source>Give pods a PriorityClass that exists in the cluster.</source>
        <translation>クラスターにあるPriorityClassをPodに設定します。</translation>
    </message>
    <message>
        <source>Class name</source>
        <translation>クラス名</translation>
    </message>
    <message>
        <source>AWS Load Balancer Controller</source>
        <translation>AWS Load Balancer Controller</translation>
    </message>
    <message>
        <source>Serve all clusters and services from one Application Load Balancer. This also sets the ingress class to alb.</source>
        <translation>すべてのクラスターとサービスを1つのApplication Load Balancerで公開します。Ingressクラスもalbに設定します。</translation>
    </message>
    <message>
        <source>Group name</source>
        <translation>グループ名</translation>
    </message>
    <message>
        <source>Reachable from</source>
        <translation>アクセス元</translation>
    </message>
    <message>
        <source>The VPC only (internal)</source>
        <translation>VPCのみ(内部)</translation>
    </message>
    <message>
        <source>The internet (public)</source>
        <translation>インターネット(公開)</translation>
    </message>
    <message>
        <source>Split traffic during service rollouts</source>
        <translation>サービスのロールアウト中にトラフィックを分割</translation>
    </message>
    <message>
        <source>three replicas in three zones</source>
        <translation>3つのゾーンに3つのレプリカ</translation>
    </message>
    <message>
        <source>Preferred anti-affinity with the zone as its topology key puts each replica in another zone.</source>
        <translation>ゾーンをトポロジーキーとする優先アンチアフィニティにより、各レプリカが別々のゾーンに配置されます。</translation>
    </message>
    <message>
        <source>three replicas in three pools</source>
        <translation>3つのプールに3つのレプリカ</translation>
    </message>
    <message>
        <source>With the pool&apos;s label as the topology key, each replica lands in another pool.</source>
        <translation>プールのラベルをトポロジーキーにすると、各レプリカが別々のプールに配置されます。</translation>
    </message>
    <message>
        <source>300 jobs and a node fails</source>
        <translation>300個のジョブとノード障害</translation>
    </message>
    <message>
        <source>Two nodes of 110 pods hold 220, however idle their CPUs are.</source>
        <translation>Pod上限が110のノード2台には、CPUがどれだけ空いていても220個しか入りません。</translation>
    </message>
    <message>
        <source>the same with autoscaling</source>
        <translation>同じ状況でオートスケールあり</translation>
    </message>
    <message>
        <source>The Pending pods make the autoscaler add a node.</source>
        <translation>PendingのPodがあると、オートスケーラーがノードを追加します。</translation>
    </message>
    <message>
        <source>three nodes are scaled to two</source>
        <translation>ノードを3台から2台に縮小</translation>
    </message>
    <message>
        <source>A Deployment makes its pods again elsewhere. A bare pod is gone.</source>
        <translation>DeploymentはPodを別の場所で再作成します。単独のPodは失われます。</translation>
    </message>
    <message>
        <source>a head pod blocks a drain</source>
        <translation>ヘッドPodがドレインを妨げる</translation>
    </message>
    <message>
        <source>The chart&apos;s disruption budget allows no head pod to be evicted.</source>
        <translation>チャートのDisruption Budgetは、ヘッドPodの退避を一切許可しません。</translation>
    </message>
    <message>
        <source>busy CPUs add no node</source>
        <translation>CPUが混んでもノードは増えない</translation>
    </message>
    <message>
        <source>The nodes are nearly full, but no pod is Pending, so the autoscaler does nothing.</source>
        <translation>ノードはほぼ満杯ですが、PendingのPodがないため、オートスケーラーは何もしません。</translation>
    </message>
    <message>
        <source>scale from zero</source>
        <translation>ゼロからのスケール</translation>
    </message>
    <message>
        <source>Only the pool whose template fits the pod gets a node. No template fits the pod of 64 cores.</source>
        <translation>テンプレートにPodが収まるプールにだけノードが追加されます。64コアのPodはどのテンプレートにも収まりません。</translation>
    </message>
    <message>
        <source>the last worker pool is deleted</source>
        <translation>最後のワーカープールを削除</translation>
    </message>
    <message>
        <source>Control-plane nodes take no work.</source>
        <translation>コントロールプレーンのノードはワークロードを受け付けません。</translation>
    </message>
    <message>
        <source>The chart given with --chart renders other instance types or patches than the built-in rules would.</source>
        <translation>--chartで指定したチャートは、内蔵ルールとは異なるインスタンスタイプまたはパッチをレンダリングします。</translation>
    </message>
    <message>
        <source>Cloud resources</source>
        <translation>クラウドリソース</translation>
    </message>
    <message>
        <source>The template has no default for this parameter, or the provider needs it.</source>
        <translation>テンプレートにこのパラメーターのデフォルトがないか、プロバイダーがこれを必要とします。</translation>
    </message>
    <message>
        <source>A resource&apos;s name has letters, digits, dashes and underscores. The cloud&apos;s is the last segment of its ARM ID.</source>
        <translation>リソース名には英字、数字、ハイフン、アンダースコアを使います。クラウド名はARM IDの最後のセグメントです。</translation>
    </message>
    <message>
        <source>The provider is exactly Azure, AWS, GCP or Generic, unlike the chart&apos;s lower-case names.</source>
        <translation>チャートの小文字の名前とは異なり、プロバイダーはAzure、AWS、GCP、Genericのいずれかを正確に指定します。</translation>
    </message>
    <message>
        <source>The location is the Azure region that keeps the record, whichever cloud runs the cluster.</source>
        <translation>locationは、クラスターがどのクラウドで動くかに関係なく、レコードを保持するAzureリージョンです。</translation>
    </message>
    <message>
        <source>Regions are lower-case, and must be the provider&apos;s. With Generic, any label will do.</source>
        <translation>リージョンは小文字で、そのプロバイダーのものを指定します。Genericでは任意の名前を使えます。</translation>
    </message>
    <message>
        <source>The bucket is a URI with the provider&apos;s scheme and no path.</source>
        <translation>バケットは、プロバイダーのスキームを持つ、パスのないURIです。</translation>
    </message>
    <message>
        <source>The property is optional, but the template&apos;s parameter has no default, and an empty one is refused.</source>
        <translation>プロパティは任意ですが、テンプレートのパラメーターにデフォルトがなく、空の値は拒否されます。</translation>
    </message>
    <message>
        <source>The endpoint is a scheme and a host. Azure needs the storage account&apos;s blob endpoint, without the final slash that it prints.</source>
        <translation>エンドポイントはスキームとホストです。Azureでは、ストレージアカウントのBLOBエンドポイントを、表示される末尾のスラッシュを除いて指定します。</translation>
    </message>
    <message>
        <source>The resource records a principal ID on Azure, a role ARN on AWS and a service account&apos;s email on Google Cloud.</source>
        <translation>リソースには、AzureではプリンシパルID、AWSではロールARN、Google Cloudではサービスアカウントのメールアドレスを記録します。</translation>
    </message>
    <message>
        <source>The operator registers only if its ID, provider and identity are the resource&apos;s. On Azure it takes the identity&apos;s client ID, not the principal ID.</source>
        <translation>オペレーターは、リソースID、プロバイダー、認証IDがリソースと一致する場合にのみ登録されます。AzureではプリンシパルIDではなくクライアントIDを使います。</translation>
    </message>
    <message>
        <source>Chooses the identity, spot and GPU patches. Write it in lower case.</source>
        <translation>ID、スポット、GPUのパッチを決めます。小文字で書いてください。</translation>
    </message>
    <message>
        <source>Files that name different cloud resources or providers describe different installations. As layers they give one, with the last file&apos;s ID and settings from all.</source>
        <translation>クラウドリソースやプロバイダーが異なるファイルは、別々のインストールを表します。レイヤーとして重ねると、最後のファイルのIDと全ファイルの設定を持つ1つのインストールになります。</translation>
    </message>
    <message>
        <source>The project file</source>
        <translation>プロジェクトファイル</translation>
    </message>
    <message>
        <source>The project file has a key that Podwright does not read, or has a key twice. A misspelt target would send a deployment to the kubeconfig&apos;s current context.</source>
        <translation>プロジェクトファイルに、Podwrightが読まないキーか重複したキーがあります。ターゲットのつづりを誤ると、kubeconfigの現在のコンテキストにデプロイされてしまいます。</translation>
    </message>
    <message>
        <source>Two environments name one release in one cluster, so deploying either replaces the other.</source>
        <translation>2つの環境が同じクラスターの同じリリースを指しているため、一方をデプロイするともう一方が置き換えられます。</translation>
    </message>
    <message>
        <source>The class or annotation belongs to another cloud&apos;s ingress, gateway or load balancer controller, which this cluster is unlikely to run.</source>
        <translation>このクラスまたはアノテーションは別のクラウドのIngress、Gateway、ロードバランサーのコントローラー用で、このクラスターでは動作していない可能性が高いものです。</translation>
    </message>
    <message>
        <source>The file cannot be opened, or is not one job, service, workspace or compute config.</source>
        <translation>ファイルを開けないか、1つのジョブ、サービス、ワークスペース、コンピュート構成ではありません。</translation>
    </message>
    <message>
        <source>A job or a compute config was given where values belong. The chart reads none of its keys.</source>
        <translation>値の代わりにジョブまたはコンピュート構成が指定されました。チャートはそのキーを読みません。</translation>
    </message>
    <message>
        <source>Anyscale&apos;s SDK refuses a key that it does not know. The keys are those of SDK 0.26.101.</source>
        <translation>AnyscaleのSDKは未知のキーを拒否します。キーはSDK 0.26.101のものです。</translation>
    </message>
    <message>
        <source>The SDK checks the type of each value, and converts none.</source>
        <translation>SDKは各値の型を検査し、変換はしません。</translation>
    </message>
    <message>
        <source>The SDK refuses these values together, such as min_nodes above max_nodes.</source>
        <translation>SDKはこの値の組み合わせを拒否します（max_nodesより大きいmin_nodesなど）。</translation>
    </message>
    <message>
        <source>A group can only use an instance type of the cloud resource that it runs on.</source>
        <translation>グループが使えるのは、実行先のクラウドリソースのインスタンスタイプだけです。</translation>
    </message>
    <message>
        <source>The cloud resource is no environment of the project, or this kind of workload cannot use it.</source>
        <translation>そのクラウドリソースはプロジェクトの環境ではないか、この種類のワークロードでは使えません。</translation>
    </message>
    <message>
        <source>A zone is only an annotation on the pod, until a patch makes a node selector of it.</source>
        <translation>パッチがノードセレクターにするまで、ゾーンはPodのアノテーションにすぎません。</translation>
    </message>
    <message>
        <source>The pools have no room for the smallest cluster, or for any node of one group.</source>
        <translation>最小のクラスター、またはあるグループのノードを置く余地がプールにありません。</translation>
    </message>
    <message>
        <source>With typical start times, a timeout ends the wait before the nodes are there.</source>
        <translation>通常の起動時間では、ノードがそろう前にタイムアウトします。</translation>
    </message>
    <message>
        <source>Anyscale or a queue decides this, so Podwright cannot tell.</source>
        <translation>Anyscaleまたはキューが決めるため、Podwrightには判断できません。</translation>
    </message>
    <message>
        <source>The workload ran before the change, and does not after it.</source>
        <translation>このワークロードは変更前には動作し、変更後には動作しません。</translation>
    </message>
    <message>
        <source>The container image. Without one Anyscale uses its own Ray image.</source>
        <translation>コンテナーイメージです。省略するとAnyscaleのRayイメージが使われます。</translation>
    </message>
    <message>
        <source>The command that the job runs.</source>
        <translation>ジョブが実行するコマンドです。</translation>
    </message>
    <message>
        <source>Where the cluster runs. Without one it is the cloud&apos;s primary resource.</source>
        <translation>クラスターの実行先です。省略するとクラウドのプライマリリソースになります。</translation>
    </message>
    <message>
        <source>The zones to try in order. All workers share one.</source>
        <translation>順に試すゾーンです。すべてのワーカーが同じゾーンを使います。</translation>
    </message>
    <message>
        <source>Workers that find no room in one zone may use the next.</source>
        <translation>あるゾーンに空きがないワーカーは次のゾーンを使えます。</translation>
    </message>
    <message>
        <source>The workload starts only once it has this many.</source>
        <translation>この数がそろうまでワークロードは開始しません。</translation>
    </message>
    <message>
        <source>How long the job waits for one cloud resource before it tries the next.</source>
        <translation>次のクラウドリソースを試すまでにジョブが待つ時間です。</translation>
    </message>
    <message>
        <source>The patched pod fits no known node, but a provisioner may make one. Its NodePool is not known, or allows sizes that the catalogue lacks.</source>
        <translation>パッチ適用後のPodは既知のノードに収まりませんが、プロビジョナーがノードを作る可能性があります。そのNodePoolが不明か、カタログにないサイズを許可しています。</translation>
    </message>
    <message>
        <source>GKE refuses a pod that selects both Spot and a compute class that creates pools, and the chart makes spot pods select Spot.</source>
        <translation>GKEは、スポットとプールを作成するコンピュートクラスの両方を選択するPodを拒否します。チャートはスポットのPodにスポットを選択させます。</translation>
    </message>
    <message>
        <source>Without Karpenter support, pods select the market label of EKS node groups, which Karpenter&apos;s nodes lack.</source>
        <translation>Karpenterサポートがないと、PodはEKSノードグループの市場ラベルを選択しますが、Karpenterのノードにはそれがありません。</translation>
    </message>
    <message>
        <source>The chart protects pods from the cluster autoscaler only, so a NodePool that consolidates may evict them.</source>
        <translation>チャートがPodを守るのはクラスターオートスケーラーに対してだけなので、統合を行うNodePoolはPodを退避させることがあります。</translation>
    </message>
    <message>
        <source>Karpenter makes no node for a label that is neither well known nor defined by the NodePool, such as the GPU product.</source>
        <translation>Karpenterは、GPU製品名のように、既知でもNodePoolで定義済みでもないラベルのためにはノードを作りません。</translation>
    </message>
    <message>
        <source>Inside braces, a colon without a space after it is part of the key, which then has no value.</source>
        <translation>波かっこの中では、後ろに空白のないコロンはキーの一部になり、そのキーには値がありません。</translation>
    </message>
    <message>
        <source>Helm 4 cuts a file at its --- lines, and cannot read a directive that then stands alone.</source>
        <translation>Helm 4 はファイルを --- の行で分割するため、単独で残るディレクティブを読めません。</translation>
    </message>
    <message>
        <source>Rules are built in for chart 0.9.2 and for each release from 1.0.0 to 1.8.0. For another version the nearest stands in.</source>
        <translation>ルールはチャート 0.9.2 と 1.0.0 から 1.8.0 までの各リリース用に組み込まれています。他のバージョンには最も近いものを使います。</translation>
    </message>
    <message>
        <source>Azure&apos;s load balancer sends traffic only to nodes that answer its probe with 200.</source>
        <translation>Azure のロードバランサーは、プローブに 200 を返すノードにだけトラフィックを送ります。</translation>
    </message>
    <message>
        <source>Anyscale Services check their token with an NGINX snippet, which only the risk level Critical admits.</source>
        <translation>Anyscale Services は NGINX のスニペットでトークンを確認します。これはリスクレベル Critical でのみ許可されます。</translation>
    </message>
    <message>
        <source>The containers of a pod share their ports, and Azure&apos;s identity proxy takes one in every Ray pod.</source>
        <translation>Pod のコンテナーはポートを共有し、Azure の ID プロキシは各 Ray Pod でポートを 1 つ使います。</translation>
    </message>
    <message>
        <source>Without NO_PROXY, calls to the API server and to other pods go to the proxy, which cannot reach them.</source>
        <translation>NO_PROXY がないと、API サーバーや他の Pod への呼び出しも、それらに届かないプロキシへ送られます。</translation>
    </message>
    <message>
        <source>One setting or patch keeps the pods of every instance type off every pool.</source>
        <translation>1 つの設定またはパッチのために、どのインスタンスタイプの Pod もどのプールにも載りません。</translation>
    </message>
    <message>
        <source>The operator&apos;s pod and hook get none of the Ray pods&apos; patches. Only the keys below operator place them.</source>
        <translation>オペレーターの Pod とフックには Ray Pod のパッチは適用されません。配置を決めるのは operator の下のキーだけです。</translation>
    </message>
    <message>
        <source>EKS and AKS do not taint Arm nodes, so a pod with x86 images can land on one and fail to start.</source>
        <translation>EKS と AKS は Arm ノードにテイントを付けないため、x86 イメージの Pod がそこに載って起動に失敗することがあります。</translation>
    </message>
    <message>
        <source>Charts after 1.8.0</source>
        <translation>1.8.0 より後のチャート</translation>
    </message>
    <message>
        <source>Workload namespace</source>
        <translation>ワークロードの名前空間</translation>
    </message>
    <message>
        <source>Where workloads run unless their compute config says otherwise. It must be a managed namespace.</source>
        <translation>コンピュート構成に指定がない場合にワークロードが動く場所です。管理対象の名前空間である必要があります。</translation>
    </message>
    <message>
        <source>Create the workload account</source>
        <translation>ワークロードのアカウントを作成</translation>
    </message>
    <message>
        <source>Has the chart create the account in every namespace that gets workloads.</source>
        <translation>ワークロードが動く各名前空間に、チャートがアカウントを作成します。</translation>
    </message>
    <message>
        <source>Workload account annotations</source>
        <translation>ワークロードのアカウントのアノテーション</translation>
    </message>
    <message>
        <source>For the account that the chart creates, such as its cloud role.</source>
        <translation>チャートが作成するアカウントに付けます（クラウドのロールなど）。</translation>
    </message>
    <message>
        <source>Format of the instance types</source>
        <translation>インスタンスタイプの形式</translation>
    </message>
    <message>
        <source>How the ConfigMap spells them.</source>
        <translation>ConfigMap での記述形式です。</translation>
    </message>
    <message>
        <source>Pods may read their node</source>
        <translation>Pod による自ノードの読み取り</translation>
    </message>
    <message>
        <source>Ray needs it to place work by topology.</source>
        <translation>Ray がトポロジーに基づいて処理を配置するのに必要です。</translation>
    </message>
    <message>
        <source>GPU metrics namespace</source>
        <translation>GPU メトリクスの名前空間</translation>
    </message>
    <message>
        <source>Where your DCGM exporter runs. Without it there are no GPU metrics.</source>
        <translation>DCGM エクスポーターが動く場所です。指定がないと GPU メトリクスは得られません。</translation>
    </message>
    <message>
        <source>GPU metrics Service</source>
        <translation>GPU メトリクスの Service</translation>
    </message>
    <message>
        <source>The name of the exporter&apos;s Service.</source>
        <translation>エクスポーターの Service の名前です。</translation>
    </message>
    <message>
        <source>Rights by namespace</source>
        <translation>名前空間ごとの権限</translation>
    </message>
    <message>
        <source>Binds the operator in each managed namespace, instead of in the whole cluster.</source>
        <translation>クラスター全体ではなく、管理対象の各名前空間でオペレーターに権限を与えます。</translation>
    </message>
    <message>
        <source>Find namespaces by label</source>
        <translation>ラベルで名前空間を検出</translation>
    </message>
    <message>
        <source>Every namespace that the selector matches is a managed one.</source>
        <translation>セレクターに一致する名前空間はすべて管理対象になります。</translation>
    </message>
    <message>
        <source>Namespace selector</source>
        <translation>名前空間のセレクター</translation>
    </message>
    <message>
        <source>A label selector for the managed namespaces.</source>
        <translation>管理対象の名前空間を選ぶラベルセレクターです。</translation>
    </message>
    <message>
        <source>Own Traefik</source>
        <translation>独自の Traefik</translation>
    </message>
    <message>
        <source>Your own Traefik serves the Ingresses through its NGINX provider.</source>
        <translation>独自の Traefik が NGINX プロバイダー経由で Ingress を処理します。</translation>
    </message>
    <message>
        <source>Install Traefik</source>
        <translation>Traefik をインストール</translation>
    </message>
    <message>
        <source>Installs the bundled Traefik in place of NGINX.</source>
        <translation>NGINX の代わりに同梱の Traefik をインストールします。</translation>
    </message>
    <message>
        <source>Traefik chart</source>
        <translation>Traefik チャート</translation>
    </message>
    <message>
        <source>Any value of the bundled Traefik chart.</source>
        <translation>同梱の Traefik チャートの任意の値です。</translation>
    </message>
    <message>
        <source>The operator&apos;s pod no longer takes its account&apos;s name from operator.name.</source>
        <translation>オペレーターの Pod はアカウント名を operator.name から取らなくなります。</translation>
    </message>
    <message>
        <source>Placement</source>
        <translation>配置</translation>
    </message>
    <message>
        <source>The operator&apos;s pod gets the affinity as well as the node selector. Before, the selector put it out of force.</source>
        <translation>オペレーターの Pod にノードセレクターとアフィニティの両方が付きます。以前はセレクターがあるとアフィニティは無効でした。</translation>
    </message>
    <message>
        <source>The operator&apos;s pod carries the identity as an annotation, so a new identity restarts it.</source>
        <translation>オペレーターの Pod に ID がアノテーションとして付くため、ID を変えると再起動します。</translation>
    </message>
    <message>
        <source>Rights</source>
        <translation>権限</translation>
    </message>
    <message>
        <source>Where Kueue is installed, the operator may manage its Workloads.</source>
        <translation>Kueue がインストールされていれば、オペレーターはその Workload を管理できます。</translation>
    </message>
    <message>
        <source>With the Gateway API, the operator may manage ReferenceGrants.</source>
        <translation>Gateway API を使う場合、オペレーターは ReferenceGrant を管理できます。</translation>
    </message>
    <message>
        <source>Readiness</source>
        <translation>準備状態</translation>
    </message>
    <message>
        <source>The operator&apos;s pod gets a readiness probe on port 8081, so a deploy that waits now waits for it.</source>
        <translation>オペレーターの Pod にポート 8081 の readiness プローブが付き、完了を待つデプロイはこれを待つようになります。</translation>
    </message>
    <message>
        <source>Secrets</source>
        <translation>シークレット</translation>
    </message>
    <message>
        <source>The credential Secrets that the chart creates are marked to be copied to the managed namespaces.</source>
        <translation>チャートが作成する認証情報の Secret に、管理対象の名前空間へコピーする印が付きます。</translation>
    </message>
    <message>
        <source>The file is Terraform&apos;s, a helmfile, a cloud resource file or a manifest that does not install the operator.</source>
        <translation>Terraformのファイル、helmfile、クラウドリソースファイル、またはオペレーターをインストールしないマニフェストです。</translation>
    </message>
    <message>
        <source>A Flux HelmRelease or an Argo CD Application names values that are not in the file, or that Argo CD passes over.</source>
        <translation>FluxのHelmReleaseまたはArgo CDのApplicationが、ファイルにない値、またはArgo CDが無視する値を指定しています。</translation>
    </message>
    <message>
        <source>A HelmRelease or an Application lets the controller choose among chart versions.</source>
        <translation>HelmReleaseまたはApplicationが、チャートのバージョン選択をコントローラーに任せています。</translation>
    </message>
    <message>
        <source>The file is neither the parameters file of the cloud resource template, nor a file for the anyscale program.</source>
        <translation>クラウドリソーステンプレートのパラメーターファイルでも、anyscaleプログラム用のファイルでもありません。</translation>
    </message>
    <message>
        <source>Azure and the anyscale program refuse a key that they do not know, or whose value has another form.</source>
        <translation>Azureとanyscaleプログラムは、未知のキーや値の形式が異なるキーを拒否します。</translation>
    </message>
</context>
<context>
    <name>pw::AccessFields</name>
    <message>
        <source>Versioned, and closed to the public</source>
        <translation>バージョニングあり、非公開</translation>
    </message>
    <message>
        <source>Bucket</source>
        <translation>バケット</translation>
    </message>
    <message>
        <source>IAM role</source>
        <translation>IAMロール</translation>
    </message>
    <message>
        <source>List, get, put and delete, in this bucket only</source>
        <translation>このバケットでのみ一覧・取得・書き込み・削除</translation>
    </message>
    <message>
        <source>Service account</source>
        <translation>サービスアカウント</translation>
    </message>
    <message>
        <source>Storage Admin on this bucket only, and signing as itself</source>
        <translation>このバケットのみのStorage Adminと、自身としての署名</translation>
    </message>
    <message>
        <source>Storage account</source>
        <translation>ストレージアカウント</translation>
    </message>
    <message>
        <source>Managed identity</source>
        <translation>マネージドID</translation>
    </message>
    <message>
        <source>Hierarchical, over TLS 1.2 only, and closed to the public</source>
        <translation>階層型、TLS 1.2のみ、非公開</translation>
    </message>
    <message>
        <source>Storage Blob Data Contributor on this account only</source>
        <translation>このアカウントのみのStorage Blob Data Contributor</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>部分</translation>
    </message>
    <message>
        <source>As it is made</source>
        <translation>作成される内容</translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation>クラスター</translation>
    </message>
    <message>
        <source>Bucket and identity</source>
        <translation>バケットと認証ID</translation>
    </message>
    <message>
        <source>Proposed from the cluster&apos;s name</source>
        <translation>クラスター名から提案されます</translation>
    </message>
    <message>
        <source>Its name in the cloud</source>
        <translation>クラウド上の名前</translation>
    </message>
    <message>
        <source>CORS</source>
        <translation>CORS</translation>
    </message>
    <message>
        <source>Lets %1 read logs and files</source>
        <translation>%1がログとファイルを読めるようにします</translation>
    </message>
    <message>
        <source>Trust</source>
        <translation>信頼</translation>
    </message>
    <message>
        <source>Only the service account %1 in the namespace %2</source>
        <translation>Namespace %2のサービスアカウント%1のみ</translation>
    </message>
    <message>
        <source>Rights</source>
        <translation>権限</translation>
    </message>
</context>
<context>
    <name>pw::AccessStep</name>
    <message>
        <source>What is missing is made, and what exists is checked. Nothing is taken away, and nothing changes until you agree.</source>
        <translation>足りないものを作成し、既存のものを確認します。何も削除されず、同意するまで何も変更されません。</translation>
    </message>
    <message>
        <source>Check and make…</source>
        <translation>確認して作成…</translation>
    </message>
    <message>
        <source>Save as Terraform…</source>
        <translation>Terraformとして保存…</translation>
    </message>
    <message>
        <source>Save as a script…</source>
        <translation>スクリプトとして保存…</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>エクスポート</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>%1として保存しました。</translation>
    </message>
</context>
<context>
    <name>pw::AgentPoolDialog</name>
    <message>
        <source>New AKS node pool</source>
        <translation>新しいAKSノードプール</translation>
    </message>
    <message>
        <source>Scale the pool %1</source>
        <translation>プール%1のスケール</translation>
    </message>
    <message>
        <source>Preview…</source>
        <translation>プレビュー…</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>名前(&amp;N)</translation>
    </message>
    <message>
        <source>Up to 12 lower-case letters and digits</source>
        <translation>英小文字と数字で12文字まで</translation>
    </message>
    <message>
        <source>&amp;Size</source>
        <translation>サイズ(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Zones</source>
        <translation>ゾーン(&amp;Z)</translation>
    </message>
    <message>
        <source>Market</source>
        <translation>購入オプション</translation>
    </message>
    <message>
        <source>Spot</source>
        <translation>スポット</translation>
    </message>
    <message>
        <source>Autoscaler</source>
        <translation>オートスケーラー</translation>
    </message>
    <message>
        <source>Scale with demand</source>
        <translation>需要に応じてスケール</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>ノード</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>現在</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>最小</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>最大</translation>
    </message>
    <message>
        <source>&amp;Taints</source>
        <translation>Taint(&amp;T)</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>ラベル</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>タグ</translation>
    </message>
    <message numerus="yes">
        <source>%n GPU(s)</source>
        <translation>
            <numerusform>GPU %n基</numerusform>
        </translation>
    </message>
    <message>
        <source>Search the region&apos;s sizes: D16s, GPU, 16 cores</source>
        <translation>リージョンのサイズを検索: D16s、GPU、16コア</translation>
    </message>
    <message>
        <source>Sizes</source>
        <translation>サイズ</translation>
    </message>
    <message numerus="yes">
        <source>%1   %n core(s), %2 GiB</source>
        <translation>
            <numerusform>%1   %nコア、%2 GiB</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>pw::AksPoolsTab</name>
    <message>
        <source>Pool</source>
        <translation>プール</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>サイズ</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>ノード</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>種類</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状態</translation>
    </message>
    <message>
        <source>Cores left in quota</source>
        <translation>クォータの残りコア</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>再読み込み</translation>
    </message>
    <message>
        <source>New…</source>
        <translation>新規…</translation>
    </message>
    <message>
        <source>Scale…</source>
        <translation>スケール…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>削除…</translation>
    </message>
    <message>
        <source>Use for fit</source>
        <translation>適合判定に使用</translation>
    </message>
    <message>
        <source>Copy these pools into the project, for the other tabs</source>
        <translation>ほかのタブで使えるよう、これらのプールをプロジェクトにコピーします</translation>
    </message>
    <message>
        <source>AKS cluster</source>
        <translation>AKSクラスター</translation>
    </message>
    <message>
        <source>This tab changes the real cluster, after showing what would happen.</source>
        <translation>このタブは、変更内容を表示したうえで実際のクラスターを変更します。</translation>
    </message>
    <message>
        <source>Reading the node pools…</source>
        <translation>ノードプールを読み込み中…</translation>
    </message>
    <message>
        <source>Sizes and quota could not be read. %1</source>
        <translation>サイズとクォータを読み込めませんでした。%1</translation>
    </message>
    <message>
        <source>%1 (%2 to %3)</source>
        <translation>%1 (%2～%3)</translation>
    </message>
    <message>
        <source>System</source>
        <translation>システム</translation>
    </message>
    <message>
        <source>Spot</source>
        <translation>スポット</translation>
    </message>
    <message>
        <source>On-demand</source>
        <translation>オンデマンド</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Done. Use for fit copies the pools into the project.</source>
        <translation>完了しました。「適合判定に使用」でプールをプロジェクトにコピーできます。</translation>
    </message>
    <message>
        <source>Use the cluster&apos;s node pools</source>
        <translation>クラスターのノードプールを使用</translation>
    </message>
    <message>
        <source>The project now has these pools, in place of its earlier ones.</source>
        <translation>プロジェクトのプールをこれらのプールで置き換えました。</translation>
    </message>
    <message>
        <source>Sign in and pick a cluster to see its pools.</source>
        <translation>サインインしてクラスターを選ぶと、そのプールが表示されます。</translation>
    </message>
    <message>
        <source>Pools in Azure</source>
        <translation>Azureのプール</translation>
    </message>
</context>
<context>
    <name>pw::AzurePicker</name>
    <message>
        <source>Reload the list</source>
        <translation>一覧を再読み込み</translation>
    </message>
    <message>
        <source>Sign in to pick from a list</source>
        <translation>サインインすると一覧から選べます</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>読み込み中…</translation>
    </message>
    <message>
        <source>None found</source>
        <translation>見つかりません</translation>
    </message>
    <message>
        <source>Pick one</source>
        <translation>選択してください</translation>
    </message>
</context>
<context>
    <name>pw::AzureSession</name>
    <message>
        <source>This account sees no subscription.</source>
        <translation>このアカウントから参照できるサブスクリプションがありません。</translation>
    </message>
    <message>
        <source>Sign in to another tenant.</source>
        <translation>別のテナントにサインインしてください。</translation>
    </message>
    <message>
        <source>Sign in to Azure first.</source>
        <translation>先にAzureにサインインしてください。</translation>
    </message>
</context>
<context>
    <name>pw::BaselineBar</name>
    <message>
        <source>The saved files</source>
        <translation>保存済みのファイル</translation>
    </message>
    <message>
        <source>All but the last file</source>
        <translation>最後のファイル以外</translation>
    </message>
    <message>
        <source>Other files</source>
        <translation>ほかのファイル</translation>
    </message>
    <message>
        <source>Another environment</source>
        <translation>別の環境</translation>
    </message>
    <message>
        <source>A git commit</source>
        <translation>gitコミット</translation>
    </message>
    <message>
        <source>The live release</source>
        <translation>稼働中のリリース</translation>
    </message>
    <message>
        <source>Another chart version</source>
        <translation>別のチャートバージョン</translation>
    </message>
    <message>
        <source>Branch or commit</source>
        <translation>ブランチまたはコミット</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>バージョン</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>選択…</translation>
    </message>
    <message>
        <source>Read</source>
        <translation>読み込む</translation>
    </message>
    <message>
        <source>Compare with</source>
        <translation>比較対象</translation>
    </message>
    <message>
        <source>Environment</source>
        <translation>環境</translation>
    </message>
    <message>
        <source>The project has no other</source>
        <translation>ほかの環境はありません</translation>
    </message>
    <message>
        <source>Values and projects (*.yaml *.yml *.json);;All files (*)</source>
        <translation>値とプロジェクト (*.yaml *.yml *.json);;すべてのファイル (*)</translation>
    </message>
    <message>
        <source>Reading the release…</source>
        <translation>リリースを読み込み中…</translation>
    </message>
    <message>
        <source>These values are in no file yet, and so in no repository.</source>
        <translation>これらの値はまだファイルに保存されていないため、リポジトリにもありません。</translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation>%1を読み込み中…</translation>
    </message>
    <message>
        <source>chart %1</source>
        <translation>チャート%1</translation>
    </message>
</context>
<context>
    <name>pw::ChartDialog</name>
    <message>
        <source>Chart</source>
        <translation>チャート</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>適用</translation>
    </message>
    <message>
        <source>&amp;Exact mode: have Helm render this chart</source>
        <translation>厳密モード: このチャートを Helm でレンダリング(&amp;E)</translation>
    </message>
    <message>
        <source>Tell from the keys</source>
        <translation>キーから判定</translation>
    </message>
    <message>
        <source>A folder, an archive, or a reference that Helm can pull.</source>
        <translation>フォルダー、アーカイブ、またはHelmが取得できる参照です。</translation>
    </message>
    <message>
        <source>Instance types, patches and keys then come from the chart itself, whatever its version.</source>
        <translation>インスタンスタイプ、パッチ、キーは、バージョンにかかわらずチャート自体から得られます。</translation>
    </message>
    <message>
        <source>&amp;Version</source>
        <translation>バージョン(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Chart</source>
        <translation>チャート(&amp;C)</translation>
    </message>
    <message>
        <source>Chart %1 is assumed</source>
        <translation>チャート %1 を想定しています</translation>
    </message>
    <message>
        <source>These values are for chart %1</source>
        <translation>これらの値はチャート %1 用です</translation>
    </message>
    <message>
        <source>Choose another version to see what it changes for them. Those in the list have built-in rules; later ones need exact mode.</source>
        <translation>別のバージョンを選ぶと、何が変わるかが表示されます。一覧のバージョンには組み込みルールがあり、それ以降には厳密モードが必要です。</translation>
    </message>
    <message>
        <source>Nothing differs in effect</source>
        <translation>実質的な違いはありません</translation>
    </message>
    <message>
        <source>Change the chart</source>
        <translation>チャートを変更</translation>
    </message>
</context>
<context>
    <name>pw::CheckField</name>
    <message>
        <source>Off</source>
        <translation>オフ</translation>
    </message>
    <message>
        <source>On</source>
        <translation>オン</translation>
    </message>
</context>
<context>
    <name>pw::ChoresTab</name>
    <message>
        <source>Node pools</source>
        <translation>ノードプール</translation>
    </message>
    <message>
        <source>Reads the nodes as pools, with what their DaemonSets really take. Pools of the same name are replaced.</source>
        <translation>ノードを、DaemonSetの実際の使用量とともにプールとして読み込みます。同名のプールは置き換えられます。</translation>
    </message>
    <message>
        <source>Import nodes</source>
        <translation>ノードをインポート</translation>
    </message>
    <message>
        <source>Before a cluster upgrade</source>
        <translation>クラスターのアップグレード前</translation>
    </message>
    <message>
        <source>The head pods&apos; disruption budget stops nodes from draining. Remove it for the upgrade, and restore it afterwards.</source>
        <translation>ヘッドPodのDisruption Budgetはノードのドレインを妨げます。アップグレードの前に削除し、後で復元してください。</translation>
    </message>
    <message>
        <source>Show the budget</source>
        <translation>Budgetを表示</translation>
    </message>
    <message>
        <source>AWS Load Balancer Controller</source>
        <translation>AWS Load Balancer Controller</translation>
    </message>
    <message>
        <source>Find the address…</source>
        <translation>アドレスを調べる…</translation>
    </message>
    <message>
        <source>Direct ConfigMap update</source>
        <translation>ConfigMapの直接更新</translation>
    </message>
    <message>
        <source>Writes instance types and patches without Helm. The next deploy replaces them.</source>
        <translation>Helmを使わずにインスタンスタイプとパッチを書き込みます。次のデプロイで置き換えられます。</translation>
    </message>
    <message>
        <source>Plan the update</source>
        <translation>更新のプランを作成</translation>
    </message>
    <message>
        <source>Reading the nodes…</source>
        <translation>ノードを読み込み中…</translation>
    </message>
    <message>
        <source>Import node pools</source>
        <translation>ノードプールをインポート</translation>
    </message>
    <message>
        <source>Reading the budget…</source>
        <translation>Budgetを読み込み中…</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>復元</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Load balancer address</source>
        <translation>ロードバランサーのアドレス</translation>
    </message>
    <message>
        <source>&amp;Group</source>
        <translation>グループ(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Scheme</source>
        <translation>スキーム(&amp;S)</translation>
    </message>
    <message>
        <source>Preview…</source>
        <translation>プレビュー…</translation>
    </message>
    <message numerus="yes">
        <source>Imported %n pool(s). Of those that have no node now, only provisioners are found.</source>
        <translation>
            <numerusform>%n個のプールをインポートしました。現在ノードのないものは、プロビジョナーだけが見つかります。</numerusform>
        </translation>
    </message>
    <message>
        <source>Creates an ingress without traffic, and stores its hostname as the ingress address. The ingress stays, so that the hostname lasts.</source>
        <translation>トラフィックのないIngressを作成し、そのホスト名をIngressアドレスとして保存します。ホスト名を保つため、Ingressは残ります。</translation>
    </message>
</context>
<context>
    <name>pw::ChosenResource</name>
    <message>
        <source>Change the cloud resource</source>
        <translation>クラウドリソースを変更</translation>
    </message>
    <message>
        <source>Remove the cloud resource from the project</source>
        <translation>クラウドリソースをプロジェクトから削除</translation>
    </message>
</context>
<context>
    <name>pw::ClusterJobs</name>
    <message>
        <source>Retry</source>
        <translation>再試行</translation>
    </message>
</context>
<context>
    <name>pw::ClusterSession</name>
    <message>
        <source>Change the target</source>
        <translation>ターゲットを変更</translation>
    </message>
</context>
<context>
    <name>pw::ClusterStep</name>
    <message>
        <source>Connect to the cluster</source>
        <translation>クラスターに接続する</translation>
    </message>
    <message>
        <source>Work offline, and describe its pools</source>
        <translation>オフラインで作業し、プールの情報を入力する</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>接続</translation>
    </message>
    <message>
        <source>Provider</source>
        <translation>プロバイダー</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>リージョン</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>接続中…</translation>
    </message>
    <message>
        <source>Import node pools</source>
        <translation>ノードプールをインポート</translation>
    </message>
    <message>
        <source>The operator&apos;s namespace</source>
        <translation>オペレーターのNamespace</translation>
    </message>
</context>
<context>
    <name>pw::CodeView</name>
    <message>
        <source>YAML text</source>
        <translation>YAMLテキスト</translation>
    </message>
    <message>
        <source>Differences</source>
        <translation>差分</translation>
    </message>
</context>
<context>
    <name>pw::ColdStartTab</name>
    <message>
        <source>Autoscaler tags</source>
        <translation>オートスケーラーのタグ</translation>
    </message>
    <message>
        <source>Pre-pull DaemonSet</source>
        <translation>事前プル用DaemonSet</translation>
    </message>
    <message>
        <source>Warm spare capacity</source>
        <translation>待機用の予備容量</translation>
    </message>
    <message>
        <source>AKS artifact streaming</source>
        <translation>AKSアーティファクトストリーミング</translation>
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
        <translation> 台(予備)</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>イメージ</translation>
    </message>
    <message>
        <source>Pool</source>
        <translation>プール</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>コピー</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>名前を付けて保存…</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>エクスポート</translation>
    </message>
    <message>
        <source>Remedy</source>
        <translation>対策</translation>
    </message>
    <message>
        <source>Boot</source>
        <translation>起動</translation>
    </message>
    <message>
        <source> s</source>
        <translation> 秒</translation>
    </message>
    <message>
        <source>GPU driver</source>
        <translation>GPUドライバー</translation>
    </message>
    <message>
        <source>Image size</source>
        <translation>イメージサイズ</translation>
    </message>
    <message>
        <source>Pull rate</source>
        <translation>プル速度</translation>
    </message>
    <message>
        <source>Your figures</source>
        <translation>実際の数値</translation>
    </message>
    <message>
        <source>These are guesses until you change them.</source>
        <translation>変更するまでは推測値です。</translation>
    </message>
    <message>
        <source>Spare nodes</source>
        <translation>予備ノード</translation>
    </message>
    <message>
        <source>A pod waits about %1 min %2 s for a new node</source>
        <translation>Podは新しいノードを約%1分%2秒待ちます</translation>
    </message>
    <message>
        <source>Autoscaler</source>
        <translation>オートスケーラー</translation>
    </message>
    <message>
        <source>On a spare node that has pulled the image, it starts at once.</source>
        <translation>イメージをプル済みの予備ノードでは、すぐに起動します。</translation>
    </message>
    <message>
        <source>New node</source>
        <translation>新しいノード</translation>
    </message>
    <message>
        <source>Spare node</source>
        <translation>予備ノード</translation>
    </message>
    <message>
        <source>Images, with commas</source>
        <translation>イメージ(カンマ区切り)</translation>
    </message>
    <message>
        <source>Pull secrets</source>
        <translation>プル用Secret</translation>
    </message>
</context>
<context>
    <name>pw::CommandBox</name>
    <message>
        <source>The same by hand</source>
        <translation>手動で行う場合</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>コピー</translation>
    </message>
</context>
<context>
    <name>pw::CommandPalette</name>
    <message>
        <source>Type a command, a setting or an instance type</source>
        <translation>コマンド、設定、インスタンスタイプを入力</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>コマンド</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>キー</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>コマンド</translation>
    </message>
</context>
<context>
    <name>pw::ComparePage</name>
    <message>
        <source>Report</source>
        <translation>レポート</translation>
    </message>
    <message>
        <source>Filter changes</source>
        <translation>変更を絞り込む</translation>
    </message>
    <message>
        <source>Copy as Markdown</source>
        <translation>Markdownでコピー</translation>
    </message>
    <message>
        <source>Copied.</source>
        <translation>コピーしました。</translation>
    </message>
    <message>
        <source>Save as Markdown…</source>
        <translation>Markdownで保存…</translation>
    </message>
    <message>
        <source>Save as HTML…</source>
        <translation>HTMLで保存…</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>再試行</translation>
    </message>
    <message>
        <source>Save report</source>
        <translation>レポートを保存</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>%1として保存しました。</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比較</translation>
    </message>
    <message>
        <source>What changes in effect from %1 to the open values.</source>
        <translation>%1から開いている値への実質的な変更です。</translation>
    </message>
    <message>
        <source>What changes in effect from other values to the open ones.</source>
        <translation>別の値から開いている値への実質的な変更です。</translation>
    </message>
    <message>
        <source>Nothing matches</source>
        <translation>一致するものはありません</translation>
    </message>
    <message>
        <source>Try fewer words.</source>
        <translation>語を減らしてください。</translation>
    </message>
    <message>
        <source>Nothing differs in effect</source>
        <translation>実質的な違いはありません</translation>
    </message>
    <message>
        <source>Edit the values, or compare with another environment, a git commit or the live release.</source>
        <translation>値を編集するか、別の環境、gitコミット、稼働中のリリースと比較してください。</translation>
    </message>
    <message>
        <source>There is nothing to compare with yet</source>
        <translation>比較対象がまだありません</translation>
    </message>
    <message>
        <source>Choose the other side above.</source>
        <translation>上で比較対象を選んでください。</translation>
    </message>
</context>
<context>
    <name>pw::ComputeConfigForm</name>
    <message>
        <source>Set %1</source>
        <translation>%1を設定</translation>
    </message>
    <message>
        <source>any</source>
        <translation>任意</translation>
    </message>
    <message>
        <source>Wait before the next resource</source>
        <translation>次のリソースまでの待機</translation>
    </message>
    <message>
        <source>Cloud resource</source>
        <translation>クラウドリソース</translation>
    </message>
    <message>
        <source>Zones, in order</source>
        <translation>ゾーン（優先順）</translation>
    </message>
    <message>
        <source>Scale across zones</source>
        <translation>ゾーン間でスケール</translation>
    </message>
    <message>
        <source>Add a worker group</source>
        <translation>ワーカーグループを追加</translation>
    </message>
    <message>
        <source>Add a fallback</source>
        <translation>フォールバックを追加</translation>
    </message>
    <message>
        <source>Remove this resource</source>
        <translation>このリソースを削除</translation>
    </message>
    <message>
        <source>Remove a fallback</source>
        <translation>フォールバックを削除</translation>
    </message>
    <message>
        <source>Advanced config…</source>
        <translation>詳細構成…</translation>
    </message>
    <message>
        <source>The compute config is not in this file</source>
        <translation>コンピュート構成はこのファイルにありません</translation>
    </message>
    <message>
        <source>The workload names one that is registered with Anyscale.</source>
        <translation>ワークロードはAnyscaleに登録済みの構成を指定しています。</translation>
    </message>
    <message>
        <source>The file cannot be read as a workload</source>
        <translation>ファイルをワークロードとして読めません</translation>
    </message>
    <message>
        <source>Placement says where the fault is.</source>
        <translation>誤りの場所は「配置」に表示されます。</translation>
    </message>
    <message>
        <source>Advanced config</source>
        <translation>詳細構成</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>適用</translation>
    </message>
    <message>
        <source>These fields are laid over the pod before the patches run.</source>
        <translation>これらのフィールドはパッチの前にPodへ重ねられます。</translation>
    </message>
    <message>
        <source>Set the advanced config</source>
        <translation>詳細構成を設定</translation>
    </message>
</context>
<context>
    <name>pw::ContextPicker</name>
    <message>
        <source>Context</source>
        <translation>コンテキスト</translation>
    </message>
    <message>
        <source>No kubeconfig</source>
        <translation>kubeconfigなし</translation>
    </message>
    <message>
        <source>Use another kubeconfig…</source>
        <translation>別のkubeconfigを使用…</translation>
    </message>
    <message>
        <source>Kubeconfig</source>
        <translation>kubeconfig</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>すべてのファイル (*)</translation>
    </message>
</context>
<context>
    <name>pw::CorsStep</name>
    <message>
        <source>The console reads logs straight from the bucket, so the bucket must allow it. Rules that are there are kept.</source>
        <translation>コンソールはバケットから直接ログを読むため、バケット側の許可が必要です。既存のルールは保持されます。</translation>
    </message>
    <message>
        <source>Read the rules…</source>
        <translation>ルールを読み込む…</translation>
    </message>
</context>
<context>
    <name>pw::CostTab</name>
    <message>
        <source>An hour now</source>
        <translation>現在の1時間あたり</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>最小</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>最大</translation>
    </message>
    <message>
        <source>Pool</source>
        <translation>プール</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>サイズ</translation>
    </message>
    <message>
        <source>One node</source>
        <translation>1ノード</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>ノード</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>現在</translation>
    </message>
    <message>
        <source>Instance type</source>
        <translation>インスタンスタイプ</translation>
    </message>
    <message>
        <source>A pod</source>
        <translation>1 Pod</translation>
    </message>
    <message>
        <source>Stranded</source>
        <translation>未使用</translation>
    </message>
    <message>
        <source>Cost of the pools</source>
        <translation>プールのコスト</translation>
    </message>
    <message>
        <source>Cost of one pod</source>
        <translation>Pod 1個のコスト</translation>
    </message>
    <message>
        <source>No instance type fits a pool.</source>
        <translation>プールに収まるインスタンスタイプはありません。</translation>
    </message>
    <message>
        <source>Look for cheaper pools</source>
        <translation>より安いプールを探す</translation>
    </message>
    <message>
        <source>Pools</source>
        <translation>プール</translation>
    </message>
    <message>
        <source>US dollars for an hour, for the machines alone</source>
        <translation>1時間あたりの米ドル(マシンのみ)</translation>
    </message>
    <message>
        <source>One pod</source>
        <translation>Pod 1個</translation>
    </message>
    <message>
        <source>On a node that is full of such pods</source>
        <translation>同じPodで満たしたノード上</translation>
    </message>
    <message>
        <source>Varies</source>
        <translation>不定</translation>
    </message>
    <message>
        <source>%1 for a month of 730 hours</source>
        <translation>1か月(730時間)で%1</translation>
    </message>
    <message numerus="yes">
        <source>%n pool(s) without a figure</source>
        <translation>
            <numerusform>金額のないプールが%n個</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>pw::CreateStep</name>
    <message>
        <source>In the cloud</source>
        <translation>クラウド内</translation>
    </message>
    <message>
        <source>Provider</source>
        <translation>プロバイダー</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>リージョン</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状態</translation>
    </message>
    <message>
        <source>ID</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Add to the project</source>
        <translation>プロジェクトに追加</translation>
    </message>
    <message>
        <source>Add a cloud resource from Azure</source>
        <translation>Azureからクラウドリソースを追加</translation>
    </message>
    <message>
        <source>Delete from Azure…</source>
        <translation>Azureから削除…</translation>
    </message>
    <message>
        <source>Preview and create…</source>
        <translation>プレビューして作成…</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>再読み込み</translation>
    </message>
    <message>
        <source>Listing the cloud&apos;s resources…</source>
        <translation>クラウドのリソースを取得中…</translation>
    </message>
    <message>
        <source>Sign in and pick a cloud under Fields to see its resources.</source>
        <translation>サインインして「フィールド」でクラウドを選ぶと、そのリソースが表示されます。</translation>
    </message>
    <message>
        <source>A cloud on Azure is reached through ARM, and any other through the anyscale program. Nothing is created until you agree.</source>
        <translation>Azure上のクラウドにはARM、それ以外にはanyscaleプログラムで接続します。同意するまで何も作成されません。</translation>
    </message>
</context>
<context>
    <name>pw::DeployPage</name>
    <message>
        <source>Deploy with Helm</source>
        <translation>Helmでデプロイ</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>プラン</translation>
    </message>
    <message>
        <source>Release and drift</source>
        <translation>リリースとドリフト</translation>
    </message>
    <message>
        <source>Chores</source>
        <translation>メンテナンス</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>ターゲット</translation>
    </message>
    <message>
        <source>AKS extension</source>
        <translation>AKS拡張機能</translation>
    </message>
    <message>
        <source>Deploy</source>
        <translation>デプロイ</translation>
    </message>
    <message>
        <source>These values are tied to no cluster</source>
        <translation>この値はどのクラスターにも結び付いていません</translation>
    </message>
    <message>
        <source>Choose a target to deploy them from here, or export them for your own pipeline.</source>
        <translation>ここからデプロイするターゲットを選ぶか、独自のパイプライン用にエクスポートしてください。</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>エクスポート</translation>
    </message>
    <message>
        <source>The release %1/%2 in “%3”.</source>
        <translation>「%3」のリリース%1/%2です。</translation>
    </message>
    <message>
        <source>What would change in the cluster, before anything does.</source>
        <translation>クラスターで何が変わるかを事前に示します。</translation>
    </message>
</context>
<context>
    <name>pw::DeployStep</name>
    <message>
        <source>Step</source>
        <translation>ステップ</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状態</translation>
    </message>
    <message>
        <source>Checklist</source>
        <translation>チェックリスト</translation>
    </message>
    <message>
        <source>&amp;Folder</source>
        <translation>フォルダー(&amp;F)</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>選択…</translation>
    </message>
    <message>
        <source>Only export the folder</source>
        <translation>フォルダーのエクスポートのみ</translation>
    </message>
    <message>
        <source>Exported. To deploy, run %1.</source>
        <translation>エクスポートしました。デプロイするには%1を実行してください。</translation>
    </message>
    <message>
        <source>Save project</source>
        <translation>プロジェクトを保存</translation>
    </message>
    <message>
        <source>Replace files in %1?</source>
        <translation>%1のファイルを置き換えますか？</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>置き換え</translation>
    </message>
    <message>
        <source>That step is done.</source>
        <translation>この手順は完了しました。</translation>
    </message>
    <message>
        <source>The operator is deployed and Ready.</source>
        <translation>オペレーターはデプロイされ、Readyになりました。</translation>
    </message>
    <message>
        <source>Retry this step</source>
        <translation>この手順を再試行</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完了</translation>
    </message>
    <message>
        <source>To do</source>
        <translation>未実行</translation>
    </message>
    <message>
        <source>Running…</source>
        <translation>実行中…</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失敗</translation>
    </message>
    <message>
        <source>Deploy…</source>
        <translation>デプロイ…</translation>
    </message>
    <message>
        <source>Continue deploying…</source>
        <translation>デプロイを続行…</translation>
    </message>
    <message>
        <source>&amp;Environment</source>
        <translation>環境(&amp;E)</translation>
    </message>
    <message>
        <source>A folder of this name beside %1 gets the values, Terraform, manifests and a script of the steps below. It holds no secret.</source>
        <translation>%1の隣にあるこの名前のフォルダーに、値、Terraform、マニフェスト、下の手順のスクリプトが入ります。シークレットは含まれません。</translation>
    </message>
    <message>
        <source>It gets the project, the values, Terraform, manifests and a script of the steps below. It holds no secret, so it is fit for git.</source>
        <translation>プロジェクト、値、Terraform、マニフェスト、下の手順のスクリプトが入ります。シークレットは含まれないため、gitで管理できます。</translation>
    </message>
    <message>
        <source>Save the answers…</source>
        <translation>回答を保存…</translation>
    </message>
    <message>
        <source>Save the answers</source>
        <translation>回答の保存</translation>
    </message>
    <message>
        <source>Saved. This runs the same set-up without a window: %1</source>
        <translation>保存しました。次のコマンドで、同じセットアップをウィンドウなしで実行できます: %1</translation>
    </message>
</context>
<context>
    <name>pw::DiskFollower</name>
    <message>
        <source>%1 is gone from the disk, or cannot be read. What it held is still open here.</source>
        <translation>%1はディスクから消えたか、読み込めません。内容はここで開いたままです。</translation>
    </message>
    <message>
        <source>Reload %1</source>
        <translation>%1を再読み込み</translation>
    </message>
    <message>
        <source>%1 has changed on disk and was read again. Undo brings back what was here.</source>
        <translation>%1がディスク上で変更されたため、再読み込みしました。「元に戻す」で以前の内容に戻せます。</translation>
    </message>
</context>
<context>
    <name>pw::DoctorTab</name>
    <message>
        <source>Passed</source>
        <translation>合格</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失敗</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>不明</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>チェック</translation>
    </message>
    <message>
        <source>Save a support bundle…</source>
        <translation>サポートバンドルを保存…</translation>
    </message>
    <message>
        <source>Is the operator well?</source>
        <translation>オペレーターは正常ですか？</translation>
    </message>
    <message>
        <source>The doctor checks its pods, health, identity, webhook, address, device plugins and drift. It changes nothing.</source>
        <translation>Pod、状態、ID、Webhook、アドレス、デバイスプラグイン、ドリフトを診断します。何も変更しません。</translation>
    </message>
    <message>
        <source>Run the doctor</source>
        <translation>診断を実行</translation>
    </message>
    <message>
        <source>Reading the operator…</source>
        <translation>オペレーターを読み込み中…</translation>
    </message>
    <message>
        <source>Checked at %1</source>
        <translation>%1に確認</translation>
    </message>
    <message>
        <source>Save a support bundle</source>
        <translation>サポートバンドルを保存</translation>
    </message>
    <message>
        <source>Collecting logs and events…</source>
        <translation>ログとイベントを収集中…</translation>
    </message>
    <message>
        <source>%1 is written. Known secrets are masked; look through it before you send it.</source>
        <translation>%1を書き込みました。既知のシークレットはマスク済みですが、送信前に内容を確認してください。</translation>
    </message>
</context>
<context>
    <name>pw::Document</name>
    <message>
        <source>Typing</source>
        <translation>入力</translation>
    </message>
    <message>
        <source>This value is shared through the anchor &amp;%1.</source>
        <translation>この値はアンカー&amp;%1で共有されています。</translation>
    </message>
    <message>
        <source>Only this place will change; the others keep their value. To change them all, edit the anchor in the YAML.</source>
        <translation>この箇所だけが変更され、ほかの箇所の値は変わりません。すべて変更するには、YAMLでアンカーを編集してください。</translation>
    </message>
    <message>
        <source>Change only here</source>
        <translation>ここだけ変更</translation>
    </message>
    <message>
        <source>Overridden by %1, which comes later.</source>
        <translation>後に読み込まれる%1で上書きされています。</translation>
    </message>
    <message>
        <source>Add values file</source>
        <translation>値ファイルを追加</translation>
    </message>
    <message>
        <source>Reorder values files</source>
        <translation>値ファイルを並べ替え</translation>
    </message>
</context>
<context>
    <name>pw::EditScope</name>
    <message numerus="yes">
        <source>Edits go to %1, which %n environment(s) share</source>
        <translation>
            <numerusform>編集先: %1(%n個の環境で共有)</numerusform>
        </translation>
    </message>
    <message>
        <source>Edits go to %1</source>
        <translation>編集先: %1</translation>
    </message>
</context>
<context>
    <name>pw::EffectsView</name>
    <message>
        <source>Shown</source>
        <translation>表示中</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>不明</translation>
    </message>
    <message>
        <source>What the patches do</source>
        <translation>パッチの効果</translation>
    </message>
    <message>
        <source>No patch changes this object.</source>
        <translation>このオブジェクトを変更するパッチはありません。</translation>
    </message>
</context>
<context>
    <name>pw::EnvironmentDialogs</name>
    <message>
        <source>What is open now</source>
        <translation>現在開いている内容</translation>
    </message>
    <message>
        <source>It becomes the first environment, and keeps its node pools, target and cloud resources.</source>
        <translation>これが最初の環境になり、ノードプール、ターゲット、クラウドリソースを引き継ぎます。</translation>
    </message>
    <message>
        <source>&amp;Its name</source>
        <translation>最初の環境の名前(&amp;I)</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>&amp;Files that all share</source>
        <translation>全環境で共有するファイル(&amp;F)</translation>
    </message>
    <message>
        <source>Add an environment</source>
        <translation>環境の追加</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>追加</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>名前(&amp;N)</translation>
    </message>
    <message>
        <source>Its own values</source>
        <translation>専用の値</translation>
    </message>
    <message>
        <source>A new, empty file</source>
        <translation>新しい空のファイル</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>選択…</translation>
    </message>
    <message>
        <source>Values (*.yaml *.yml *.json);;All files (*)</source>
        <translation>値 (*.yaml *.yml *.json);;すべてのファイル (*)</translation>
    </message>
    <message>
        <source>Add the environment %1</source>
        <translation>環境%1を追加</translation>
    </message>
    <message>
        <source>Duplicate the environment</source>
        <translation>環境の複製</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>複製</translation>
    </message>
    <message>
        <source>The copy gets the node pools, the chart version and copies of the environment&apos;s own files. Give it its own cluster and cloud resource ID before you deploy it.</source>
        <translation>複製には、ノードプール、チャートバージョン、環境専用ファイルのコピーが引き継がれます。デプロイする前に、専用のクラスターとクラウドリソースIDを設定してください。</translation>
    </message>
    <message>
        <source>The environment %1</source>
        <translation>環境%1</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>適用</translation>
    </message>
    <message>
        <source>Cloud &amp;resource</source>
        <translation>クラウドリソース(&amp;R)</translation>
    </message>
    <message>
        <source>What a job gives as cloud_resource</source>
        <translation>ジョブがcloud_resourceに指定する名前</translation>
    </message>
    <message>
        <source>Re&amp;gion</source>
        <translation>リージョン(&amp;G)</translation>
    </message>
    <message>
        <source>Where the values do not say</source>
        <translation>値に指定がない場合に使用</translation>
    </message>
    <message>
        <source>Chart &amp;version</source>
        <translation>チャートバージョン(&amp;V)</translation>
    </message>
    <message>
        <source>Tell from the keys</source>
        <translation>キーから判定</translation>
    </message>
    <message>
        <source>&amp;Protected: changing its cluster takes typing its name</source>
        <translation>保護: クラスターの変更には環境名の入力が必要(&amp;P)</translation>
    </message>
    <message>
        <source>Its cluster is chosen on the Deploy page.</source>
        <translation>クラスターは「デプロイ」ページで選択します。</translation>
    </message>
    <message>
        <source>Change the environment %1</source>
        <translation>環境%1を変更</translation>
    </message>
    <message>
        <source>Remove %1 from the project?</source>
        <translation>%1をプロジェクトから削除しますか？</translation>
    </message>
    <message>
        <source>Its files stay on disk, and its cluster is not touched. Undo brings it back.</source>
        <translation>ファイルはディスクに残り、クラスターも変更されません。「元に戻す」で復元できます。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Remove the environment %1</source>
        <translation>環境%1を削除</translation>
    </message>
</context>
<context>
    <name>pw::EnvironmentsPage</name>
    <message>
        <source>Environment</source>
        <translation>環境</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>場所</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>問題</translation>
    </message>
    <message>
        <source>One project for every cluster</source>
        <translation>すべてのクラスターを1つのプロジェクトで</translation>
    </message>
    <message>
        <source>Environments such as dev and prod share base files. Each adds its own values, chart version, node pools and target, and you see here what an edit does to all of them.</source>
        <translation>devやprodなどの環境はベースのファイルを共有します。各環境は専用の値、チャートバージョン、ノードプール、ターゲットを持ち、編集が全環境に与える影響をここで確認できます。</translation>
    </message>
    <message>
        <source>Add an environment…</source>
        <translation>環境を追加…</translation>
    </message>
    <message>
        <source>Environments</source>
        <translation>環境</translation>
    </message>
    <message>
        <source>Checking the environments…</source>
        <translation>環境をチェック中…</translation>
    </message>
    <message>
        <source>Click an environment to work on it.</source>
        <translation>作業する環境をクリックしてください。</translation>
    </message>
    <message>
        <source>Problems of all environments</source>
        <translation>すべての環境の問題</translation>
    </message>
    <message>
        <source>No environment has a problem.</source>
        <translation>問題のある環境はありません。</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>追加…</translation>
    </message>
    <message>
        <source>Duplicate…</source>
        <translation>複製…</translation>
    </message>
    <message>
        <source>Name and settings…</source>
        <translation>名前と設定…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Stop reading</source>
        <translation>読み込みを停止</translation>
    </message>
    <message>
        <source>Read the clusters</source>
        <translation>クラスターを読み込む</translation>
    </message>
    <message>
        <source>%1 (shown)</source>
        <translation>%1(表示中)</translation>
    </message>
    <message>
        <source>Every cluster side by side, and what unsaved edits do to each.</source>
        <translation>全クラスターを並べ、未保存の編集の影響を示します。</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>並べて表示</translation>
    </message>
</context>
<context>
    <name>pw::ExportPage</name>
    <message>
        <source>Values file</source>
        <translation>値ファイル</translation>
    </message>
    <message>
        <source>Minimal values</source>
        <translation>最小限の値</translation>
    </message>
    <message>
        <source>--set flags</source>
        <translation>--setフラグ</translation>
    </message>
    <message>
        <source>AKS extension settings</source>
        <translation>AKS拡張機能の設定</translation>
    </message>
    <message>
        <source>ConfigMaps</source>
        <translation>ConfigMap</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>コピー</translation>
    </message>
    <message>
        <source>Copied.</source>
        <translation>コピーしました。</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>名前を付けて保存…</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>形式</translation>
    </message>
    <message>
        <source>All files and --set values as one file for helm -f, with the first file&apos;s comments.</source>
        <translation>すべてのファイルと--setの値を、helm -f用の1つのファイルにまとめます。最初のファイルのコメントは残ります。</translation>
    </message>
    <message>
        <source>Only what differs from the chart&apos;s defaults.</source>
        <translation>チャートのデフォルトと異なる部分のみです。</translation>
    </message>
    <message>
        <source>To append to helm install or helm upgrade in a POSIX shell.</source>
        <translation>POSIXシェルでhelm installまたはhelm upgradeに付け足して使います。</translation>
    </message>
    <message>
        <source>To append to az k8s-extension create or update. Secrets go in the protected settings.</source>
        <translation>az k8s-extension createまたはupdateに付け足して使います。機密情報は保護された設定に入ります。</translation>
    </message>
    <message>
        <source>The instance types and patches as the operator reads them. The next Helm upgrade replaces direct changes.</source>
        <translation>オペレーターが読み取る形のインスタンスタイプとパッチです。直接加えた変更は、次のHelmアップグレードで置き換えられます。</translation>
    </message>
    <message>
        <source>Helm would refuse these values. %1</source>
        <translation>Helmはこの値を拒否します。%1</translation>
    </message>
    <message>
        <source>Secrets are masked here. Copy and Save ask whether to include them.</source>
        <translation>ここでは機密情報をマスクしています。コピーと保存の際に、含めるかどうかを確認します。</translation>
    </message>
    <message>
        <source>Include the secrets?</source>
        <translation>機密情報を含めますか？</translation>
    </message>
    <message>
        <source>Helm needs them to deploy. Keep them masked to share the values.</source>
        <translation>Helmでのデプロイには必要です。値を共有する場合はマスクしたままにしてください。</translation>
    </message>
    <message>
        <source>Include</source>
        <translation>含める</translation>
    </message>
    <message>
        <source>Keep masked</source>
        <translation>マスクしたまま</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>エクスポート</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>%1として保存しました。</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>再試行</translation>
    </message>
    <message>
        <source>The values in the form that your pipeline takes.</source>
        <translation>パイプラインに合った形式の値です。</translation>
    </message>
    <message>
        <source>A helm_release, or the AKS extension if that is the target. Each secret becomes a sensitive variable.</source>
        <translation>helm_release、またはターゲットがAKS拡張機能の場合はその拡張機能です。各シークレットは機密変数になります。</translation>
    </message>
    <message>
        <source>A HelmRelease with its HelmRepository. Each secret is taken from a Secret that you make.</source>
        <translation>HelmReleaseとそのHelmRepositoryです。各シークレットは、ご自身で作成するSecretから取得されます。</translation>
    </message>
    <message>
        <source>An Application with the values as its valuesObject. Secrets are left out.</source>
        <translation>値をvaluesObjectに持つApplicationです。シークレットは除かれます。</translation>
    </message>
    <message>
        <source>Node pools</source>
        <translation>ノードプール</translation>
    </message>
    <message>
        <source>The node pools as Terraform resources of AKS, EKS and GKE, and the provisioners as manifests.</source>
        <translation>ノードプールをAKS、EKS、GKEのTerraformリソースとして、プロビジョナーをマニフェストとして出力します。</translation>
    </message>
    <message>
        <source>There are no pools yet. Add them on the Node pools page.</source>
        <translation>プールはまだありません。ノードプールのページで追加してください。</translation>
    </message>
</context>
<context>
    <name>pw::ExtensionPanel</name>
    <message>
        <source>As it is. A number pins it; auto lets Azure upgrade it.</source>
        <translation>現状のまま。番号で固定、autoでAzureが自動更新。</translation>
    </message>
    <message>
        <source>As it is; stable at first.</source>
        <translation>現状のまま。初回はstable。</translation>
    </message>
    <message>
        <source>AKS cluster</source>
        <translation>AKSクラスター</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>バージョン</translation>
    </message>
    <message>
        <source>Release train</source>
        <translation>リリーストレイン</translation>
    </message>
    <message>
        <source>Preview and deploy…</source>
        <translation>プレビューしてデプロイ…</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>ステータス</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>削除…</translation>
    </message>
    <message>
        <source>The values become the extension&apos;s settings, and secrets its protected settings. Settings that the values do not have are removed.</source>
        <translation>値は拡張機能の設定に、機密情報は保護された設定になります。値にない設定は削除されます。</translation>
    </message>
    <message>
        <source>Sign in and pick the AKS cluster.</source>
        <translation>サインインしてAKSクラスターを選択してください。</translation>
    </message>
    <message>
        <source>Reading the extension…</source>
        <translation>拡張機能を読み込み中…</translation>
    </message>
    <message>
        <source>Send anyway…</source>
        <translation>このまま送信…</translation>
    </message>
</context>
<context>
    <name>pw::FactsCard</name>
    <message>
        <source>Against the model</source>
        <translation>モデルとの比較</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>部分</translation>
    </message>
    <message>
        <source>The model has</source>
        <translation>モデル</translation>
    </message>
    <message>
        <source>This pod has</source>
        <translation>このPod</translation>
    </message>
    <message>
        <source>Nothing differs that can be compared.</source>
        <translation>比較できる範囲に違いはありません。</translation>
    </message>
    <message>
        <source>Keep this pod&apos;s sidecars in the project, in place of the assumed ones</source>
        <translation>想定値の代わりにこのPodのサイドカーをプロジェクトに保存</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>%1: requests</source>
        <translation>%1: 要求</translation>
    </message>
    <message>
        <source>Fit uses these figures</source>
        <translation>適合判定に使用中</translation>
    </message>
    <message>
        <source>Use these figures for fit</source>
        <translation>この数値を適合判定に使う</translation>
    </message>
    <message>
        <source>Use measured sidecars</source>
        <translation>実測のサイドカーを使用</translation>
    </message>
</context>
<context>
    <name>pw::FallbackPath</name>
    <message>
        <source>Not tried</source>
        <translation>試行なし</translation>
    </message>
    <message>
        <source>If it were sent to</source>
        <translation>送信先を変えた場合</translation>
    </message>
    <message>
        <source>or, in any order,</source>
        <translation>または（順不同）</translation>
    </message>
    <message>
        <source>after %1  →</source>
        <translation>%1後  →</translation>
    </message>
    <message>
        <source>The primary resource</source>
        <translation>プライマリリソース</translation>
    </message>
</context>
<context>
    <name>pw::Field</name>
    <message>
        <source>for example %1</source>
        <translation>例: %1</translation>
    </message>
</context>
<context>
    <name>pw::FindBar</name>
    <message>
        <source>Match case</source>
        <translation>大文字と小文字を区別</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>検索</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>置換後</translation>
    </message>
    <message>
        <source>Previous match</source>
        <translation>前の一致</translation>
    </message>
    <message>
        <source>Next match</source>
        <translation>次の一致</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>置き換え</translation>
    </message>
    <message>
        <source>All</source>
        <translation>すべて</translation>
    </message>
    <message>
        <source>No match</source>
        <translation>一致なし</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Replace all</source>
        <translation>すべて置換</translation>
    </message>
    <message>
        <source>%1 replaced</source>
        <translation>%1件を置換</translation>
    </message>
</context>
<context>
    <name>pw::FindingCard</name>
    <message>
        <source>Error</source>
        <translation>エラー</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>ヒント</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>表示</translation>
    </message>
    <message>
        <source>Facts</source>
        <translation>詳細</translation>
    </message>
    <message>
        <source>Change the description of %1?</source>
        <translation>%1の記述を変更しますか？</translation>
    </message>
    <message>
        <source>No cluster is changed. The real pool needs the same change.</source>
        <translation>クラスターは変更されません。実際のプールにも同じ変更が必要です。</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>変更</translation>
    </message>
    <message>
        <source>This change is a guess at what you meant.</source>
        <translation>この変更は意図を推測したものです。</translation>
    </message>
    <message>
        <source>Suggestion: %1</source>
        <translation>提案: %1</translation>
    </message>
</context>
<context>
    <name>pw::FindingNotes</name>
    <message>
        <source>Fix</source>
        <translation>修正</translation>
    </message>
    <message>
        <source>Suggestion…</source>
        <translation>提案…</translation>
    </message>
</context>
<context>
    <name>pw::FinishStep</name>
    <message>
        <source>Verify with Anyscale</source>
        <translation>Anyscaleで検証</translation>
    </message>
    <message>
        <source>Submit a job</source>
        <translation>ジョブを送信</translation>
    </message>
    <message>
        <source>The operator is not deployed yet. %1 in the folder does that.</source>
        <translation>オペレーターはまだデプロイされていません。フォルダー内の%1でデプロイできます。</translation>
    </message>
    <message>
        <source>Looking at the operator…</source>
        <translation>オペレーターを確認中…</translation>
    </message>
    <message>
        <source>The operator is Ready, so it has registered.</source>
        <translation>オペレーターはReadyのため、登録は完了しています。</translation>
    </message>
    <message>
        <source>This first job is in the folder. Submit it from there with:</source>
        <translation>この最初のジョブはフォルダー内にあります。そこから次のコマンドで送信してください:</translation>
    </message>
</context>
<context>
    <name>pw::FitModel</name>
    <message>
        <source>%1 per node</source>
        <translation>ノードあたり%1</translation>
    </message>
    <message>
        <source>%1, if at all</source>
        <translation>収まっても%1</translation>
    </message>
    <message>
        <source>No</source>
        <translation>不可</translation>
    </message>
    <message>
        <source>Unlikely</source>
        <translation>見込み薄</translation>
    </message>
    <message>
        <source>%1, spot</source>
        <translation>%1、スポット</translation>
    </message>
    <message>
        <source>%1, on-demand</source>
        <translation>%1、オンデマンド</translation>
    </message>
    <message>
        <source>These pods use %1% of a node.</source>
        <translation>これらのPodはノードの%1%を使います。</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>不明</translation>
    </message>
</context>
<context>
    <name>pw::FitSummary</name>
    <message>
        <source>Such pods use %1% of a node.</source>
        <translation>このようなPodはノードの%1%を使います。</translation>
    </message>
    <message>
        <source>The workload must run on spot.</source>
        <translation>ワークロードはスポットで実行する必要があります。</translation>
    </message>
    <message>
        <source>The nearest pool is %1.</source>
        <translation>最も近いプールは%1です。</translation>
    </message>
    <message>
        <source>This is an estimate.</source>
        <translation>これは推定です。</translation>
    </message>
</context>
<context>
    <name>pw::FitTab</name>
    <message>
        <source>One full node</source>
        <translation>満杯のノード1台</translation>
    </message>
    <message>
        <source>Instance types on pools</source>
        <translation>インスタンスタイプとプールの適合</translation>
    </message>
    <message>
        <source>Choose a cell to see why. The pods are workers, with all patches applied.</source>
        <translation>セルを選ぶと理由が表示されます。Podは、すべてのパッチを適用したワーカーです。</translation>
    </message>
    <message numerus="yes">
        <source>Each node of %1 takes %n pod(s) of %2.</source>
        <translation>
            <numerusform>%1の各ノードには%2のPodが%n個収まります。</numerusform>
        </translation>
    </message>
    <message>
        <source>That rests on the assumptions below.</source>
        <translation>これは以下の仮定に基づきます。</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>絞り込み</translation>
    </message>
    <message numerus="yes">
        <source>%1 and %n more</source>
        <translation>
            <numerusform>%1ほか%n個</numerusform>
        </translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>プレビュー</translation>
    </message>
    <message>
        <source>System</source>
        <translation>システム</translation>
    </message>
    <message>
        <source>These pods</source>
        <translation>これらのPod</translation>
    </message>
    <message>
        <source>Unused</source>
        <translation>未使用</translation>
    </message>
    <message>
        <source>%1, if at all</source>
        <translation>収まっても%1</translation>
    </message>
    <message>
        <source>Workers on an empty node</source>
        <translation>空のノード上のワーカー</translation>
    </message>
    <message>
        <source>A bar is the share of a node that the pods use. Grey fits, but leaves much unused.</source>
        <translation>バーはPodが使うノードの割合です。灰色は適合しますが、未使用分が多く残ります。</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%2上の%1</translation>
    </message>
    <message numerus="yes">
        <source>%1 makes a %2 for it, which takes %n pod(s).</source>
        <translation>
            <numerusform>%1は%2を作成し、そこに%n個のPodが収まります。</numerusform>
        </translation>
    </message>
    <message>
        <source>Karpenter takes another NodePool first.</source>
        <translation>Karpenterは別のNodePoolを先に使います。</translation>
    </message>
</context>
<context>
    <name>pw::FormDialog</name>
    <message>
        <source>Apply</source>
        <translation>適用</translation>
    </message>
    <message>
        <source>Type %1 to go ahead.</source>
        <translation>続行するには%1と入力してください。</translation>
    </message>
    <message>
        <source>Pods of</source>
        <translation>対象のPod</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>フィールド</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>変更前</translation>
    </message>
    <message>
        <source>After</source>
        <translation>変更後</translation>
    </message>
    <message>
        <source>Effect on pods</source>
        <translation>Pod への影響</translation>
    </message>
    <message>
        <source>Working out the effect on pods…</source>
        <translation>Pod への影響を調べています…</translation>
    </message>
    <message>
        <source>It changes no Ray pod.</source>
        <translation>Ray Pod は変わりません。</translation>
    </message>
</context>
<context>
    <name>pw::GatewayStep</name>
    <message>
        <source>Private address only</source>
        <translation>プライベートアドレスのみ</translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation>クラスター</translation>
    </message>
    <message>
        <source>Gateway name</source>
        <translation>Gateway名</translation>
    </message>
    <message>
        <source>Envoy Gateway chart</source>
        <translation>Envoy Gatewayのチャート</translation>
    </message>
    <message>
        <source>Chart version</source>
        <translation>チャートのバージョン</translation>
    </message>
    <message>
        <source>Load balancer</source>
        <translation>ロードバランサー</translation>
    </message>
    <message>
        <source>Preview and install…</source>
        <translation>プレビューしてインストール…</translation>
    </message>
    <message>
        <source>Check an existing gateway</source>
        <translation>既存のGatewayを確認</translation>
    </message>
    <message>
        <source>Use it</source>
        <translation>使用</translation>
    </message>
    <message>
        <source>The gateway&apos;s address, %1, is now in the values. Deploy them to tell the operator.</source>
        <translation>Gatewayのアドレス%1を値に設定しました。デプロイしてオペレーターに反映してください。</translation>
    </message>
    <message>
        <source>Go to Deploy</source>
        <translation>デプロイへ移動</translation>
    </message>
    <message>
        <source>No workload runs without a gateway. Its listeners need the cloud&apos;s host names and this resource&apos;s certificates.</source>
        <translation>Gatewayがないとワークロードは動きません。リスナーには、クラウドのホスト名とこのリソースの証明書が必要です。</translation>
    </message>
</context>
<context>
    <name>pw::GroupPodView</name>
    <message>
        <source>On spot</source>
        <translation>スポット</translation>
    </message>
    <message>
        <source>On demand</source>
        <translation>オンデマンド</translation>
    </message>
    <message>
        <source>Node group</source>
        <translation>ノードグループ</translation>
    </message>
    <message>
        <source>Market</source>
        <translation>購入オプション</translation>
    </message>
    <message>
        <source>All lines</source>
        <translation>すべての行</translation>
    </message>
    <message>
        <source>Pod</source>
        <translation>Pod</translation>
    </message>
    <message>
        <source>Click a marked line to see where it comes from.</source>
        <translation>印の付いた行をクリックすると由来を表示します。</translation>
    </message>
    <message>
        <source>A pod takes a compute config in the file, and an environment that it is for.</source>
        <translation>Podには、ファイル内のコンピュート構成とその対象の環境が必要です。</translation>
    </message>
    <message>
        <source>Show line</source>
        <translation>行を表示</translation>
    </message>
</context>
<context>
    <name>pw::GroupRow</name>
    <message>
        <source>Head</source>
        <translation>ヘッド</translation>
    </message>
    <message>
        <source>Instance type</source>
        <translation>インスタンスタイプ</translation>
    </message>
    <message>
        <source>Advanced config of the group…</source>
        <translation>グループの詳細構成…</translation>
    </message>
    <message>
        <source>Worker group</source>
        <translation>ワーカーグループ</translation>
    </message>
    <message>
        <source>Least nodes</source>
        <translation>最小ノード数</translation>
    </message>
    <message>
        <source>Most nodes</source>
        <translation>最大ノード数</translation>
    </message>
    <message>
        <source>Market</source>
        <translation>購入オプション</translation>
    </message>
    <message>
        <source>Remove the group</source>
        <translation>グループを削除</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1を削除</translation>
    </message>
    <message>
        <source>CPU cores</source>
        <translation>CPUコア数</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>メモリ</translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation>GPU数</translation>
    </message>
    <message>
        <source>none</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Accelerator</source>
        <translation>アクセラレーター</translation>
    </message>
    <message>
        <source>Set %1 of %2</source>
        <translation>%2の%1を設定</translation>
    </message>
    <message>
        <source>Anyscale&apos;s choice</source>
        <translation>Anyscaleが選択</translation>
    </message>
    <message>
        <source>A declared shape</source>
        <translation>宣言したシェイプ</translation>
    </message>
    <message>
        <source>Set the instance type of %1</source>
        <translation>%1のインスタンスタイプを設定</translation>
    </message>
</context>
<context>
    <name>pw::IdentityStep</name>
    <message>
        <source>Managed identity</source>
        <translation>マネージドID</translation>
    </message>
    <message>
        <source>The one that the resource was created with. The operator needs its client ID.</source>
        <translation>リソースの作成時に使ったものです。オペレーターにはそのクライアントIDが必要です。</translation>
    </message>
    <message>
        <source>AKS cluster</source>
        <translation>AKSクラスター</translation>
    </message>
    <message>
        <source>That is another identity. The resource&apos;s has the principal ID %1.</source>
        <translation>別のマネージドIDです。リソースのもののプリンシパルIDは%1です。</translation>
    </message>
    <message>
        <source>The resource %1 has its storage in %2.</source>
        <translation>リソース%1のストレージは%2です。</translation>
    </message>
    <message>
        <source>Pick it to install the operator as the AKS extension. Otherwise Helm installs it.</source>
        <translation>選択すると、オペレーターを AKS 拡張機能としてインストールします。選択しない場合は Helm でインストールします。</translation>
    </message>
    <message>
        <source>The storage was registered with the cloud resource ID, so it is not needed here.</source>
        <translation>ストレージはクラウドリソースIDとともに登録済みのため、ここでは不要です。</translation>
    </message>
    <message>
        <source>Make the bucket and the identity, or complete those of these names</source>
        <translation>バケットと認証IDを作成する（同名のものがあれば補完する）</translation>
    </message>
    <message>
        <source>Use a bucket and an identity as they are</source>
        <translation>既存のバケットと認証IDをそのまま使う</translation>
    </message>
</context>
<context>
    <name>pw::InputDialogs</name>
    <message>
        <source>Import values</source>
        <translation>値のインポート</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>インポート</translation>
    </message>
    <message>
        <source>pasted text</source>
        <translation>貼り付けたテキスト</translation>
    </message>
    <message>
        <source>path=value</source>
        <translation>パス=値</translation>
    </message>
    <message>
        <source>Flag (--set if empty)</source>
        <translation>フラグ(空なら--set)</translation>
    </message>
    <message>
        <source>Values from --set</source>
        <translation>--setの値</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>適用</translation>
    </message>
    <message>
        <source>What your install script passes on the command line, such as global.cloudProvider=azure. These win over every file, and are saved in the project.</source>
        <translation>インストールスクリプトがコマンドラインで渡す値です(例: global.cloudProvider=azure)。どのファイルよりも優先され、プロジェクトに保存されます。</translation>
    </message>
    <message>
        <source>Change --set values</source>
        <translation>--setの値を変更</translation>
    </message>
    <message>
        <source>Migrate to nested keys</source>
        <translation>ネスト形式のキーに移行</translation>
    </message>
    <message>
        <source>Every key has a successor, and pods keep their resources, selectors and tolerations.</source>
        <translation>すべてのキーに移行先があり、Podのリソース、セレクター、Tolerationは変わりません。</translation>
    </message>
    <message>
        <source>Paste one of these. Nothing is run.
• The output of helm get values
• The output of kubectl get configmap instance-types patches -o yaml
• A helm install, helm upgrade or az k8s-extension command, or a script with one
• The output of terraform show -json</source>
        <translation>次のいずれかを貼り付けてください。実行はされません。
• helm get valuesの出力
• kubectl get configmap instance-types patches -o yamlの出力
• helm install、helm upgrade、az k8s-extensionのコマンド、またはそれを含むスクリプト
• terraform show -jsonの出力</translation>
    </message>
</context>
<context>
    <name>pw::InstanceTypeForm</name>
    <message>
        <source>CPU cores</source>
        <translation>CPUコア数</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>メモリ</translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation>GPU数</translation>
    </message>
    <message>
        <source>none</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Accelerator</source>
        <translation>アクセラレーター</translation>
    </message>
    <message>
        <source>TPUs per host</source>
        <translation>ホストあたりのTPU数</translation>
    </message>
    <message>
        <source>TPU hosts</source>
        <translation>TPUホスト数</translation>
    </message>
    <message>
        <source>TPU topology</source>
        <translation>TPUトポロジー</translation>
    </message>
    <message>
        <source>Node selector</source>
        <translation>ノードセレクター</translation>
    </message>
    <message>
        <source>Node label</source>
        <translation>ノードラベル</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>値</translation>
    </message>
    <message>
        <source>Tolerations</source>
        <translation>Toleration</translation>
    </message>
    <message>
        <source>Other resources</source>
        <translation>その他のリソース</translation>
    </message>
    <message>
        <source>Resource</source>
        <translation>リソース</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>量</translation>
    </message>
    <message>
        <source>Add a node selector</source>
        <translation>ノードセレクターを追加</translation>
    </message>
    <message>
        <source>Add a toleration</source>
        <translation>Tolerationを追加</translation>
    </message>
    <message>
        <source>Add another resource</source>
        <translation>他のリソースを追加</translation>
    </message>
</context>
<context>
    <name>pw::InstanceTypesPage</name>
    <message numerus="yes">
        <source>%n toleration(s)</source>
        <translation>
            <numerusform>Toleration %n個</numerusform>
        </translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>絞り込み</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Set %1 of %2</source>
        <translation>%2の%1を設定</translation>
    </message>
    <message>
        <source>Duplicate…</source>
        <translation>複製…</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>名前を変更…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>%1を削除</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>復元</translation>
    </message>
    <message>
        <source>Bring a default type back as the chart has it</source>
        <translation>デフォルトタイプをチャートの状態に戻します</translation>
    </message>
    <message>
        <source>Preview pod</source>
        <translation>Podをプレビュー</translation>
    </message>
    <message>
        <source>The default types are off…</source>
        <translation>デフォルトタイプはオフです…</translation>
    </message>
    <message>
        <source>Restore %1</source>
        <translation>%1を復元</translation>
    </message>
    <message>
        <source>Rename %1</source>
        <translation>%1の名前を変更</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>名前を変更</translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation>%1を使用</translation>
    </message>
    <message>
        <source>Compute configs and patch selectors that name the type are not changed.</source>
        <translation>このタイプを参照するコンピュート設定やパッチのセレクターは変更されません。</translation>
    </message>
    <message>
        <source>Instance types</source>
        <translation>インスタンスタイプ</translation>
    </message>
    <message>
        <source>The pod shapes that workloads can ask for.</source>
        <translation>ワークロードが要求できるPodのシェイプです。</translation>
    </message>
    <message>
        <source>Add type…</source>
        <translation>タイプを追加…</translation>
    </message>
    <message>
        <source>Describe your node pools to see where each type fits.</source>
        <translation>ノードプールを記述すると、各タイプの適合先が分かります。</translation>
    </message>
    <message>
        <source>Node pools</source>
        <translation>ノードプール</translation>
    </message>
</context>
<context>
    <name>pw::JobStep</name>
    <message>
        <source>Work that names no resource runs on the cloud&apos;s primary one. This job names this one.</source>
        <translation>リソースを指定しない処理は、クラウドのプライマリリソースで実行されます。このジョブはこのリソースを指定します。</translation>
    </message>
    <message>
        <source>Other resources to try in order, such as default, eksuswest2</source>
        <translation>順に試すほかのリソース(例: default, eksuswest2)</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Entrypoint</source>
        <translation>エントリーポイント</translation>
    </message>
    <message>
        <source>Head node</source>
        <translation>ヘッドノード</translation>
    </message>
    <message>
        <source>Workers</source>
        <translation>ワーカー</translation>
    </message>
    <message>
        <source>Fall back to</source>
        <translation>フォールバック先</translation>
    </message>
    <message>
        <source>Save job.yaml…</source>
        <translation>job.yamlを保存…</translation>
    </message>
    <message>
        <source>Save and submit…</source>
        <translation>保存して送信…</translation>
    </message>
    <message>
        <source>Save the job beside its code</source>
        <translation>ジョブをコードと同じ場所に保存</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>%1として保存しました。</translation>
    </message>
    <message>
        <source>Resource</source>
        <translation>リソース</translation>
    </message>
    <message>
        <source>Least</source>
        <translation>最小</translation>
    </message>
    <message>
        <source>Most</source>
        <translation>最大</translation>
    </message>
</context>
<context>
    <name>pw::KeyRow</name>
    <message>
        <source>Reset: remove the key from this file</source>
        <translation>リセット: このファイルからキーを削除</translation>
    </message>
    <message>
        <source>Reset %1</source>
        <translation>%1をリセット</translation>
    </message>
    <message>
        <source>Default: on.</source>
        <translation>デフォルト: オン。</translation>
    </message>
    <message>
        <source>Default: off.</source>
        <translation>デフォルト: オフ。</translation>
    </message>
    <message numerus="yes">
        <source>The default has %n item(s).</source>
        <translation>
            <numerusform>デフォルトは%n項目です。</numerusform>
        </translation>
    </message>
    <message>
        <source>Default: %1</source>
        <translation>デフォルト: %1</translation>
    </message>
    <message>
        <source>Differs from the chart&apos;s default</source>
        <translation>チャートのデフォルトと異なります</translation>
    </message>
    <message numerus="yes">
        <source>Edit %n item(s)…</source>
        <translation>
            <numerusform>%n項目を編集…</numerusform>
        </translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>%1を設定</translation>
    </message>
</context>
<context>
    <name>pw::LiveBaseDialog</name>
    <message>
        <source>Preview a live object</source>
        <translation>実際のオブジェクトでプレビュー</translation>
    </message>
    <message>
        <source>Use as base</source>
        <translation>ベースとして使用</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>オブジェクト</translation>
    </message>
    <message>
        <source>Ray cluster</source>
        <translation>Rayクラスター</translation>
    </message>
    <message>
        <source>Instance type</source>
        <translation>インスタンスタイプ</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状態</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>絞り込み</translation>
    </message>
    <message>
        <source>&amp;Context</source>
        <translation>コンテキスト(&amp;C)</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>ファイルから…</translation>
    </message>
    <message>
        <source>Choose a pod or an ingress.</source>
        <translation>PodまたはIngressを選んでください。</translation>
    </message>
    <message>
        <source>Reading the ingresses…</source>
        <translation>Ingressを読み込み中…</translation>
    </message>
    <message>
        <source>Open a pod or an ingress</source>
        <translation>PodまたはIngressを開く</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>すべてのファイル (*)</translation>
    </message>
    <message>
        <source>Reading the pods…</source>
        <translation>Podを読み込み中…</translation>
    </message>
    <message>
        <source>The operator&apos;s pods and ingresses appear here.</source>
        <translation>オペレーターのPodとIngressがここに表示されます。</translation>
    </message>
    <message>
        <source>No pod or ingress of the operator is listed. Start a workload, or pick another context.</source>
        <translation>オペレーターのPodもIngressも見つかりません。ワークロードを起動するか、別のコンテキストを選択してください。</translation>
    </message>
</context>
<context>
    <name>pw::LiveNodesTab</name>
    <message>
        <source>Starting</source>
        <translation>起動中</translation>
    </message>
    <message>
        <source>Not ready</source>
        <translation>未Ready</translation>
    </message>
    <message>
        <source>Cordoned</source>
        <translation>スケジュール停止</translation>
    </message>
    <message>
        <source>Idle for %1</source>
        <translation>%1アイドル</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>待機中</translation>
    </message>
    <message>
        <source>Waiting pods</source>
        <translation>待機中のPod</translation>
    </message>
    <message>
        <source>Reading the nodes…</source>
        <translation>ノードを読み込み中…</translation>
    </message>
    <message>
        <source>The cluster has no nodes.</source>
        <translation>クラスターにノードがありません。</translation>
    </message>
    <message>
        <source>The nodes are hidden from you.</source>
        <translation>ノードを表示する権限がありません。</translation>
    </message>
    <message>
        <source>Open the pool</source>
        <translation>プールを開く</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>イベント</translation>
    </message>
    <message>
        <source>No Ray pod that you can see waits.</source>
        <translation>表示できる範囲に待機中のRay Podはありません。</translation>
    </message>
    <message numerus="yes">
        <source>%n pod(s)</source>
        <translation>
            <numerusform>Pod %n個</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 an hour</source>
        <translation>1時間あたり%1</translation>
    </message>
</context>
<context>
    <name>pw::LivePage</name>
    <message>
        <source>Disconnect</source>
        <translation>切断</translation>
    </message>
    <message>
        <source>Live</source>
        <translation>ライブ</translation>
    </message>
    <message>
        <source>Run the doctor</source>
        <translation>診断を実行</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>ノード</translation>
    </message>
    <message>
        <source>Pods</source>
        <translation>Pod</translation>
    </message>
    <message>
        <source>Operator&apos;s log</source>
        <translation>オペレーターのログ</translation>
    </message>
    <message>
        <source>Doctor</source>
        <translation>診断</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>接続</translation>
    </message>
    <message>
        <source>See what runs now</source>
        <translation>稼働状況を見る</translation>
    </message>
    <message>
        <source>Podwright watches the nodes, pods and events of this context. It changes nothing.</source>
        <translation>このコンテキストのノード、Pod、イベントを監視します。何も変更しません。</translation>
    </message>
    <message>
        <source>Connecting to “%1”…</source>
        <translation>「%1」に接続中…</translation>
    </message>
    <message>
        <source>What runs in the cluster now, and what waits.</source>
        <translation>クラスターで稼働中のものと待機中のものです。</translation>
    </message>
    <message numerus="yes">
        <source>%n node(s)</source>
        <translation>
            <numerusform>ノード%n台</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n Ray cluster(s)</source>
        <translation>
            <numerusform>Rayクラスター%n個</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n Ray pod(s)</source>
        <translation>
            <numerusform>Ray Pod %n個</numerusform>
        </translation>
    </message>
    <message>
        <source>Out of date: %1.</source>
        <translation>古い情報です: %1。</translation>
    </message>
    <message>
        <source>Watching %1.</source>
        <translation>監視中: %1。</translation>
    </message>
    <message>
        <source>This is the cluster as it was at %1. Podwright keeps trying.</source>
        <translation>これは%1時点のクラスターです。再試行を続けています。</translation>
    </message>
    <message>
        <source>%1 an hour, of which %2 is idle.</source>
        <translation>1時間あたり%1、うち%2がアイドルです。</translation>
    </message>
    <message>
        <source>%1 an hour.</source>
        <translation>1時間あたり%1です。</translation>
    </message>
</context>
<context>
    <name>pw::LivePodsTab</name>
    <message>
        <source>The operator</source>
        <translation>オペレーター</translation>
    </message>
    <message>
        <source>Filter by pod, Ray cluster, node or state</source>
        <translation>Pod、Rayクラスター、ノード、状態で絞り込み</translation>
    </message>
    <message>
        <source>Pod</source>
        <translation>Pod</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状態</translation>
    </message>
    <message>
        <source>Ray cluster</source>
        <translation>Rayクラスター</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>役割</translation>
    </message>
    <message>
        <source>Instance type</source>
        <translation>インスタンスタイプ</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>ノード</translation>
    </message>
    <message>
        <source>Restarts</source>
        <translation>再起動</translation>
    </message>
    <message>
        <source>Age</source>
        <translation>経過時間</translation>
    </message>
    <message>
        <source>Last seen</source>
        <translation>最終発生</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>理由</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>メッセージ</translation>
    </message>
    <message>
        <source>From</source>
        <translation>比較元</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>回数</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>イベント</translation>
    </message>
    <message>
        <source>Compare with the model</source>
        <translation>モデルと比較</translation>
    </message>
    <message>
        <source>Pods</source>
        <translation>Pod</translation>
    </message>
    <message>
        <source>The first %1 of %2 pods. Filter to see the others.</source>
        <translation>Pod %2個のうち最初の%1個です。残りは絞り込んで表示してください。</translation>
    </message>
    <message numerus="yes">
        <source>%n pod(s)</source>
        <translation>
            <numerusform>Pod %n個</numerusform>
        </translation>
    </message>
    <message>
        <source>No pod of the operator is in view.</source>
        <translation>オペレーターのPodは見当たりません。</translation>
    </message>
    <message>
        <source>No pod of the operator matches.</source>
        <translation>一致するオペレーターのPodはありません。</translation>
    </message>
    <message>
        <source>There are no events. A cluster keeps them for about an hour.</source>
        <translation>イベントはありません。クラスターの保持期間は約1時間です。</translation>
    </message>
    <message>
        <source>You may not list the events here.</source>
        <translation>ここのイベントを一覧表示する権限がありません。</translation>
    </message>
</context>
<context>
    <name>pw::LogTab</name>
    <message>
        <source>Search the log</source>
        <translation>ログを検索</translation>
    </message>
    <message>
        <source>Pod</source>
        <translation>Pod</translation>
    </message>
    <message>
        <source>Operator&apos;s log</source>
        <translation>オペレーターのログ</translation>
    </message>
    <message>
        <source>No pod of the operator is in view.</source>
        <translation>オペレーターのPodは見当たりません。</translation>
    </message>
    <message>
        <source>No lines.</source>
        <translation>行がありません。</translation>
    </message>
    <message numerus="yes">
        <source>%n matching line(s)</source>
        <translation>
            <numerusform>一致する行: %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n line(s). Secrets are masked.</source>
        <translation>
            <numerusform>%n行。シークレットはマスクされています。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>pw::MainWindow</name>
    <message>
        <source>Dismiss</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Open the dropped file instead, or lay it over the open values?</source>
        <translation>ドロップしたファイルを代わりに開きますか？それとも開いている値に重ねますか？</translation>
    </message>
    <message>
        <source>As a layer, its values win over those that are open.</source>
        <translation>レイヤーとして追加すると、その値が開いている値より優先されます。</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>開く</translation>
    </message>
    <message>
        <source>Add as layer</source>
        <translation>レイヤーとして追加</translation>
    </message>
    <message>
        <source>%1 has changed on disk, and has unsaved edits here. Reloading can be undone.</source>
        <translation>%1はディスク上で変更されましたが、ここに未保存の編集があります。再読み込みは元に戻せます。</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>再読み込み</translation>
    </message>
    <message>
        <source>Podwright ended with unsaved edits to %1.</source>
        <translation>%1に未保存の編集があるままPodwrightが終了しました。</translation>
    </message>
    <message>
        <source>Recover or discard…</source>
        <translation>復元または破棄…</translation>
    </message>
</context>
<context>
    <name>pw::ManualWindow</name>
    <message>
        <source>Search the manual</source>
        <translation>マニュアルを検索</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>目次</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>マニュアル</translation>
    </message>
    <message>
        <source>No page has these words.</source>
        <translation>これらの語を含むページはありません。</translation>
    </message>
</context>
<context>
    <name>pw::Menus</name>
    <message>
        <source>Open values</source>
        <translation>値を開く</translation>
    </message>
    <message>
        <source>Values and projects (*.yaml *.yml *.json);;All files (*)</source>
        <translation>値とプロジェクト (*.yaml *.yml *.json);;すべてのファイル (*)</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>ファイル(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>開く(&amp;O)…</translation>
    </message>
    <message>
        <source>A values file, several to layer, or a project. You can also drop files here.</source>
        <translation>値ファイル(複数なら重ね合わせ)またはプロジェクト。ここにファイルをドロップすることもできます。</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>インポート(&amp;I)…</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>新規(&amp;N)</translation>
    </message>
    <message>
        <source>Start from the chart&apos;s defaults.</source>
        <translation>チャートのデフォルトから始めます。</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近使ったファイル(&amp;R)</translation>
    </message>
    <message>
        <source>Add Values &amp;File…</source>
        <translation>値ファイルを追加(&amp;F)…</translation>
    </message>
    <message>
        <source>Add &amp;Empty Values File</source>
        <translation>空の値ファイルを追加(&amp;E)</translation>
    </message>
    <message>
        <source>Values from --se&amp;t…</source>
        <translation>--setの値(&amp;T)…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>名前を付けて保存(&amp;A)…</translation>
    </message>
    <message>
        <source>Save Pro&amp;ject As…</source>
        <translation>プロジェクトに名前を付けて保存(&amp;J)…</translation>
    </message>
    <message>
        <source>Save JSON Sc&amp;hema…</source>
        <translation>JSONスキーマを保存(&amp;H)…</translation>
    </message>
    <message>
        <source>Save JSON Schema</source>
        <translation>JSONスキーマを保存</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>閉じる(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>終了(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>編集(&amp;E)</translation>
    </message>
    <message>
        <source>Find a C&amp;ommand…</source>
        <translation>コマンドを検索(&amp;O)…</translation>
    </message>
    <message>
        <source>Find a &amp;Setting</source>
        <translation>設定を検索(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Next Problem</source>
        <translation>次の問題(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Previous Problem</source>
        <translation>前の問題(&amp;P)</translation>
    </message>
    <message>
        <source>Fi&amp;x Problem…</source>
        <translation>問題を修正(&amp;X)…</translation>
    </message>
    <message>
        <source>Fix &amp;All…</source>
        <translation>すべて修正(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Chart…</source>
        <translation>チャート(&amp;C)…</translation>
    </message>
    <message>
        <source>&amp;Migrate to Nested Keys…</source>
        <translation>ネスト形式のキーに移行(&amp;M)…</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>表示(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;YAML</source>
        <translation>YAML(&amp;Y)</translation>
    </message>
    <message>
        <source>Show &amp;Secrets</source>
        <translation>機密情報を表示(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>テーマ(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>言語(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;System</source>
        <translation>システム(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>ライト(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>ダーク(&amp;D)</translation>
    </message>
    <message>
        <source>The language changes when Podwright next starts.</source>
        <translation>言語はPodwrightの次回起動時に切り替わります。</translation>
    </message>
    <message>
        <source>German and Japanese are model-translated</source>
        <translation>ドイツ語と日本語はAIモデルによる翻訳です</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>ヘルプ(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;About Podwright</source>
        <translation>Podwrightについて(&amp;A)</translation>
    </message>
    <message>
        <source>About Podwright</source>
        <translation>Podwrightについて</translation>
    </message>
    <message>
        <source>Podwright %1

Free software under the GNU General Public License, version 3. It comes with no warranty, and is not a product of Anyscale.</source>
        <translation>Podwright %1

GNU General Public Licenseバージョン3に基づくフリーソフトウェアです。無保証であり、Anyscaleの製品ではありません。</translation>
    </message>
    <message>
        <source>E&amp;nvironment</source>
        <translation>環境(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Add…</source>
        <translation>追加(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Duplicate…</source>
        <translation>複製(&amp;D)…</translation>
    </message>
    <message>
        <source>Name and &amp;Settings…</source>
        <translation>名前と設定(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>削除(&amp;R)</translation>
    </message>
    <message>
        <source>P&amp;lan a Deployment</source>
        <translation>デプロイのプランを作成(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Next</source>
        <translation>次へ(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Previous</source>
        <translation>前へ(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Problems</source>
        <translation>問題(&amp;P)</translation>
    </message>
    <message>
        <source>Help on This &amp;Page</source>
        <translation>このページのヘルプ(&amp;P)</translation>
    </message>
    <message>
        <source>Take the &amp;Tour</source>
        <translation>ツアーを開始(&amp;T)</translation>
    </message>
    <message>
        <source>Instance types</source>
        <translation>インスタンスタイプ</translation>
    </message>
    <message>
        <source>&amp;Find</source>
        <translation>検索(&amp;F)</translation>
    </message>
    <message>
        <source>Upgrade Ad&amp;visor…</source>
        <translation>アップグレードアドバイザー(&amp;V)…</translation>
    </message>
    <message>
        <source>From helm get values, ConfigMaps, a script or a Terraform plan.</source>
        <translation>helm get values、ConfigMap、スクリプト、Terraformのプランから。</translation>
    </message>
</context>
<context>
    <name>pw::NetworkingStep</name>
    <message>
        <source>Bundled NGINX</source>
        <translation>同梱のNGINX</translation>
    </message>
    <message>
        <source>AWS Load Balancer Controller (EKS only)</source>
        <translation>AWS Load Balancer Controller(EKSのみ)</translation>
    </message>
    <message>
        <source>Envoy Gateway</source>
        <translation>Envoy Gateway</translation>
    </message>
    <message>
        <source>Ingress &amp;group</source>
        <translation>Ingressグループ(&amp;G)</translation>
    </message>
    <message>
        <source>I have a gateway a&amp;lready</source>
        <translation>既存のGatewayを使用(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Private address only</source>
        <translation>プライベートアドレスのみ(&amp;P)</translation>
    </message>
    <message>
        <source>Envoy&apos;s c&amp;hart</source>
        <translation>Envoyのチャート(&amp;H)</translation>
    </message>
    <message>
        <source>Gateway&apos;s na&amp;me</source>
        <translation>Gateway名(&amp;M)</translation>
    </message>
    <message>
        <source>Its name&amp;space</source>
        <translation>Namespace(&amp;S)</translation>
    </message>
    <message>
        <source>Its &amp;address</source>
        <translation>アドレス(&amp;A)</translation>
    </message>
    <message>
        <source>As kubectl get gateway shows it</source>
        <translation>kubectl get gatewayで表示される値</translation>
    </message>
    <message>
        <source>The operator&apos;s chart installs NGINX with a load balancer of its own. Nothing else is needed.</source>
        <translation>オペレーターのチャートが、NGINXを専用のロードバランサーとともにインストールします。ほかに必要なものはありません。</translation>
    </message>
    <message>
        <source>Envoy Gateway is installed unless it is there, with listeners for this cloud resource. Its address goes into the values.</source>
        <translation>Envoy Gatewayがなければインストールし、このクラウドリソース用のリスナーを設定します。そのアドレスは値に設定されます。</translation>
    </message>
    <message>
        <source>The operator attaches its routes to your gateway, which is left as it is.</source>
        <translation>オペレーターは既存のGatewayにルートを接続します。Gateway自体は変更しません。</translation>
    </message>
    <message>
        <source>Envoy&apos;s own, unless you name a mirror or an archive</source>
        <translation>ミラーやアーカイブを指定しない場合は Envoy 公式のもの</translation>
    </message>
    <message>
        <source>The controller must run in the cluster already. All workloads share one load balancer, whose address an ingress without traffic finds out and keeps.</source>
        <translation>コントローラーがクラスターで動作している必要があります。全ワークロードが1つのロードバランサーを共有し、そのアドレスはトラフィックのないIngressが調べて保持します。</translation>
    </message>
</context>
<context>
    <name>pw::NewTypeDialog</name>
    <message>
        <source>spot</source>
        <translation>スポット</translation>
    </message>
    <message>
        <source>Add an instance type</source>
        <translation>インスタンスタイプの追加</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>追加</translation>
    </message>
    <message>
        <source>Pool</source>
        <translation>プール</translation>
    </message>
    <message>
        <source>Choose a pool for its size, labels and taints</source>
        <translation>サイズ、ラベル、Taintの元にするプールを選択</translation>
    </message>
    <message>
        <source>Share of a node</source>
        <translation>ノードに占める割合</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>The name follows the resources until you type your own.</source>
        <translation>名前を入力するまでは、リソースに合わせて自動で付けられます。</translation>
    </message>
    <message>
        <source>Start from</source>
        <translation>元にするもの</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1を追加</translation>
    </message>
    <message>
        <source>A whole node</source>
        <translation>ノード全体</translation>
    </message>
    <message>
        <source>%1 pods a node</source>
        <translation>ノードあたりPod %1個</translation>
    </message>
    <message>
        <source>No shape fits %1. It is too small, or the patches keep pods off it.</source>
        <translation>%1に適合するシェイプはありません。小さすぎるか、パッチがPodの配置を妨げています。</translation>
    </message>
</context>
<context>
    <name>pw::NodeBoard</name>
    <message numerus="yes">
        <source>%n GPU(s) free</source>
        <translation>
            <numerusform>空きGPU %n基</numerusform>
        </translation>
    </message>
    <message>
        <source>Idle</source>
        <translation>アイドル</translation>
    </message>
    <message numerus="yes">
        <source>%n node(s)</source>
        <translation>
            <numerusform>ノード%n台</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n idle</source>
        <translation>
            <numerusform>アイドル%n台</numerusform>
        </translation>
    </message>
    <message>
        <source>No zone</source>
        <translation>ゾーンなし</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
</context>
<context>
    <name>pw::NodeCards</name>
    <message>
        <source>Nodes</source>
        <translation>ノード</translation>
    </message>
    <message>
        <source>Pool</source>
        <translation>プール</translation>
    </message>
    <message numerus="yes">
        <source>%n more</source>
        <translation>
            <numerusform>他%n件</numerusform>
        </translation>
    </message>
    <message>
        <source>Other pods</source>
        <translation>その他のPod</translation>
    </message>
    <message>
        <source>All pools</source>
        <translation>すべてのプール</translation>
    </message>
</context>
<context>
    <name>pw::ObjectDiffModel</name>
    <message>
        <source>Click to see the cause</source>
        <translation>クリックして原因を表示</translation>
    </message>
    <message numerus="yes">
        <source>%n unchanged line(s)</source>
        <translation>
            <numerusform>変更のない%n行</numerusform>
        </translation>
    </message>
    <message>
        <source>Click to unfold</source>
        <translation>クリックして展開</translation>
    </message>
</context>
<context>
    <name>pw::ObjectDiffView</name>
    <message>
        <source>Before and after</source>
        <translation>変更前と変更後</translation>
    </message>
</context>
<context>
    <name>pw::OperationDialog</name>
    <message>
        <source>Patch operation</source>
        <translation>パッチ操作</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>適用</translation>
    </message>
    <message>
        <source>The operator fills in {{.%1}}.</source>
        <translation>{{.%1}}はオペレーターが展開します。</translation>
    </message>
    <message>
        <source>Operation</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>From</source>
        <translation>元のパス</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>パス</translation>
    </message>
    <message>
        <source>Value &amp;type</source>
        <translation>値の型(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Value</source>
        <translation>値(&amp;V)</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>値</translation>
    </message>
    <message>
        <source>Pick…</source>
        <translation>選択…</translation>
    </message>
    <message>
        <source>Type a path that starts with a slash, or pick one.</source>
        <translation>スラッシュで始まるパスを入力するか、選択してください。</translation>
    </message>
    <message>
        <source>The value is not a number.</source>
        <translation>値が数値ではありません。</translation>
    </message>
</context>
<context>
    <name>pw::OperationRunner</name>
    <message>
        <source>Retry</source>
        <translation>再試行</translation>
    </message>
    <message>
        <source>Planning…</source>
        <translation>プランを作成中…</translation>
    </message>
    <message>
        <source>Plan again</source>
        <translation>プランを再作成</translation>
    </message>
    <message>
        <source>Note the outcome</source>
        <translation>結果を記録</translation>
    </message>
    <message>
        <source>Use it</source>
        <translation>使用</translation>
    </message>
    <message>
        <source>This was for files that are no longer open, so nothing was written to them.</source>
        <translation>対象のファイルはもう開かれていないため、何も書き込んでいません。</translation>
    </message>
    <message>
        <source>This was for the environment %1, so nothing was written here.</source>
        <translation>対象は環境%1だったため、ここには何も書き込んでいません。</translation>
    </message>
</context>
<context>
    <name>pw::OperationsField</name>
    <message>
        <source>Operation</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>パス</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>値</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>編集…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>上へ</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>下へ</translation>
    </message>
    <message>
        <source>from %1</source>
        <translation>%1から</translation>
    </message>
    <message>
        <source>Add an operation…</source>
        <translation>操作を追加…</translation>
    </message>
</context>
<context>
    <name>pw::OperatorStep</name>
    <message>
        <source>The operator registers as this resource only if its values have the resource&apos;s ID, provider and identity.</source>
        <translation>オペレーターがこのリソースとして登録されるのは、値のリソースID、プロバイダー、認証IDがリソースと一致する場合だけです。</translation>
    </message>
    <message>
        <source>Use the cloud resource %1</source>
        <translation>クラウドリソース%1を使用</translation>
    </message>
    <message>
        <source>Put the resource into the values</source>
        <translation>リソースを値に反映</translation>
    </message>
    <message>
        <source>Go to Deploy</source>
        <translation>デプロイへ移動</translation>
    </message>
    <message>
        <source>The resource has no ID yet. Create it, or preview it if it exists.</source>
        <translation>リソースにはまだIDがありません。作成するか、すでにある場合はプレビューしてください。</translation>
    </message>
    <message>
        <source>The values agree with this resource.</source>
        <translation>値はこのリソースと一致しています。</translation>
    </message>
    <message>
        <source>On AKS the operator is installed as a cluster extension. Changes made with Helm would be undone.</source>
        <translation>AKSでは、オペレーターをクラスター拡張機能としてインストールします。Helmで加えた変更は元に戻されます。</translation>
    </message>
    <message>
        <source>The operator is installed with Helm. It also needs a CLI token, in global.auth.anyscaleCliToken.</source>
        <translation>オペレーターはHelmでインストールします。global.auth.anyscaleCliTokenにCLIトークンも必要です。</translation>
    </message>
    <message>
        <source>The operator is installed with Helm.</source>
        <translation>オペレーターはHelmでインストールします。</translation>
    </message>
</context>
<context>
    <name>pw::OptimiserTab</name>
    <message>
        <source>Pool</source>
        <translation>プール</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>サイズ</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>ノード</translation>
    </message>
    <message>
        <source>An hour</source>
        <translation>1時間あたり</translation>
    </message>
    <message>
        <source>Burstable sizes too</source>
        <translation>バースト可能も含める</translation>
    </message>
    <message>
        <source>Bare metal too</source>
        <translation>ベアメタルも含める</translation>
    </message>
    <message>
        <source>Use the proposal</source>
        <translation>提案を採用</translation>
    </message>
    <message>
        <source>Workloads</source>
        <translation>ワークロード</translation>
    </message>
    <message>
        <source>Looking for the cheapest pools…</source>
        <translation>最も安いプールを探しています…</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>現在</translation>
    </message>
    <message>
        <source>Proposed</source>
        <translation>提案</translation>
    </message>
    <message>
        <source>Instance type</source>
        <translation>インスタンスタイプ</translation>
    </message>
    <message>
        <source>Selects today</source>
        <translation>現在の選択</translation>
    </message>
    <message>
        <source>Would select</source>
        <translation>変更後の選択</translation>
    </message>
    <message>
        <source>Instance types that change</source>
        <translation>変更されるインスタンスタイプ</translation>
    </message>
    <message>
        <source>Changes the project&apos;s pools and instance types in one step. No cluster is touched.</source>
        <translation>プロジェクトのプールとインスタンスタイプを1ステップで変更します。クラスターには触れません。</translation>
    </message>
    <message>
        <source>No pool of today&apos;s takes these pods.</source>
        <translation>これらのPodを受け入れる現在のプールはありません。</translation>
    </message>
    <message>
        <source>Workloads to count</source>
        <translation>対象のワークロード</translation>
    </message>
    <message>
        <source>All workloads run at once, each at its least size. The new pools can grow to their most.</source>
        <translation>すべてのワークロードが最小サイズで同時に動く想定です。新しいプールは最大サイズまで拡張できます。</translation>
    </message>
    <message>
        <source>There is no proposal</source>
        <translation>提案はありません</translation>
    </message>
    <message>
        <source>%1 an hour</source>
        <translation>1時間あたり%1</translation>
    </message>
    <message>
        <source>The sum is unknown</source>
        <translation>合計は不明です</translation>
    </message>
    <message>
        <source>At most %1 an hour</source>
        <translation>1時間あたり最大%1</translation>
    </message>
    <message>
        <source>Today&apos;s pools cost no more</source>
        <translation>現在のプールのほうが高くはありません</translation>
    </message>
    <message>
        <source>Saves %1 an hour, or %2%</source>
        <translation>1時間あたり%1(%2%)の節約</translation>
    </message>
    <message>
        <source>Saves at least %1 an hour, or %2%</source>
        <translation>1時間あたり%1(%2%)以上の節約</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Use the optimiser&apos;s proposal</source>
        <translation>オプティマイザーの提案を採用</translation>
    </message>
</context>
<context>
    <name>pw::OverviewPage</name>
    <message>
        <source>What is configured</source>
        <translation>現在の設定</translation>
    </message>
    <message>
        <source>What to do next</source>
        <translation>次にすること</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>接続</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>型</translation>
    </message>
    <message>
        <source>Fits</source>
        <translation>収まるプール</translation>
    </message>
    <message>
        <source>Share of a node used</source>
        <translation>ノードの使用割合</translation>
    </message>
    <message>
        <source>Capacity</source>
        <translation>容量</translation>
    </message>
    <message>
        <source>No node pools are described.</source>
        <translation>ノードプールが記述されていません。</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>概要</translation>
    </message>
    <message>
        <source>Instance types</source>
        <translation>インスタンスタイプ</translation>
    </message>
    <message>
        <source>There are no instance types.</source>
        <translation>インスタンスタイプがありません。</translation>
    </message>
    <message>
        <source>What is set up, what is wrong, and what to do next.</source>
        <translation>設定内容、問題点、次にすることです。</translation>
    </message>
    <message>
        <source>What %1 is, what is wrong, and what to do next.</source>
        <translation>%1の内容、問題点、次にすることです。</translation>
    </message>
    <message numerus="yes">
        <source>Show all %n problem(s)</source>
        <translation>
            <numerusform>%n件の問題をすべて表示</numerusform>
        </translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>不明</translation>
    </message>
    <message>
        <source>Capacity now</source>
        <translation>現在の容量</translation>
    </message>
    <message>
        <source>As described</source>
        <translation>記述どおり</translation>
    </message>
    <message>
        <source>Out of date</source>
        <translation>古い情報</translation>
    </message>
    <message>
        <source>What pods request</source>
        <translation>Podの要求量</translation>
    </message>
</context>
<context>
    <name>pw::PatchesPage</name>
    <message>
        <source>Patch</source>
        <translation>パッチ</translation>
    </message>
    <message>
        <source>Applies to</source>
        <translation>適用対象</translation>
    </message>
    <message>
        <source>Comes from</source>
        <translation>定義元</translation>
    </message>
    <message>
        <source>%1…</source>
        <translation>%1…</translation>
    </message>
    <message>
        <source>Empty patch</source>
        <translation>空のパッチ</translation>
    </message>
    <message>
        <source>Add patch</source>
        <translation>パッチを追加</translation>
    </message>
    <message>
        <source>Move patch</source>
        <translation>パッチを移動</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>複製</translation>
    </message>
    <message>
        <source>Duplicate patch</source>
        <translation>パッチを複製</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Delete patch</source>
        <translation>パッチを削除</translation>
    </message>
    <message>
        <source>Run earlier</source>
        <translation>先に実行</translation>
    </message>
    <message>
        <source>Run later</source>
        <translation>後で実行</translation>
    </message>
    <message>
        <source>Set patch kind</source>
        <translation>パッチの種類を設定</translation>
    </message>
    <message>
        <source>Set patch selector</source>
        <translation>パッチのセレクターを設定</translation>
    </message>
    <message>
        <source>Change patch operations</source>
        <translation>パッチの操作を変更</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>種類</translation>
    </message>
    <message>
        <source>Only where</source>
        <translation>適用条件</translation>
    </message>
    <message>
        <source>The chart writes this patch because of %1.</source>
        <translation>チャートは%1に基づいてこのパッチを出力します。</translation>
    </message>
    <message>
        <source>Go to setting</source>
        <translation>設定へ移動</translation>
    </message>
    <message>
        <source>Patches</source>
        <translation>パッチ</translation>
    </message>
    <message>
        <source>You have no patches yet. Add offers recipes for the common ones.</source>
        <translation>パッチはまだありません。「追加」からよく使うパッチのレシピを選べます。</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>絞り込み</translation>
    </message>
    <message>
        <source>What changes each pod and ingress before it is made.</source>
        <translation>作成前にPodとIngressを変更するものです。</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>効果</translation>
    </message>
    <message>
        <source>You have no patches of your own</source>
        <translation>独自のパッチはありません</translation>
    </message>
    <message>
        <source>Choose a patch</source>
        <translation>パッチを選んでください</translation>
    </message>
    <message>
        <source>Add patch has recipes for node selectors, tolerations, volumes, sidecars and more.</source>
        <translation>「パッチを追加」には、ノードセレクター、Toleration、ボリューム、サイドカーなどのレシピがあります。</translation>
    </message>
    <message>
        <source>None yet. Add an operation.</source>
        <translation>まだありません。操作を追加してください。</translation>
    </message>
    <message>
        <source>The chart</source>
        <translation>チャート</translation>
    </message>
    <message>
        <source>The chart&apos;s patches (%1)</source>
        <translation>チャートのパッチ (%1)</translation>
    </message>
</context>
<context>
    <name>pw::PathPicker</name>
    <message>
        <source>Pick a path</source>
        <translation>パスの選択</translation>
    </message>
    <message>
        <source>Use path</source>
        <translation>このパスを使用</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>フィールド</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>現在</translation>
    </message>
    <message>
        <source>As it is written, such as example.com/team</source>
        <translation>そのままの表記(例: example.com/team)</translation>
    </message>
    <message>
        <source>&amp;Key in this map</source>
        <translation>このマップ内のキー(&amp;K)</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>パス</translation>
    </message>
    <message>
        <source>New item at the end</source>
        <translation>末尾の新しい項目</translation>
    </message>
    <message>
        <source>Choose a field. Grey ones are not in the object yet.</source>
        <translation>フィールドを選択してください。灰色のものはまだオブジェクトにありません。</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>絞り込み</translation>
    </message>
</context>
<context>
    <name>pw::PlacementView</name>
    <message>
        <source>Group</source>
        <translation>グループ</translation>
    </message>
    <message>
        <source>Pods placed</source>
        <translation>配置済みPod</translation>
    </message>
    <message>
        <source>Pools</source>
        <translation>プール</translation>
    </message>
    <message>
        <source>Node groups</source>
        <translation>ノードグループ</translation>
    </message>
    <message>
        <source>There are no groups.</source>
        <translation>グループがありません。</translation>
    </message>
    <message>
        <source>No pod is placed.</source>
        <translation>配置されたPodはありません。</translation>
    </message>
    <message numerus="yes">
        <source>%n on demand</source>
        <translation>
            <numerusform>オンデマンド%n台</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>It starts after about %1, which new nodes take.</source>
        <translation>新しいノードを待つため、約%1後に開始します。</translation>
    </message>
    <message>
        <source>It starts on the nodes that are there, if nothing else runs on them.</source>
        <translation>他に何も動いていなければ、既存のノードで開始します。</translation>
    </message>
    <message>
        <source>Its nodes cost %1 an hour.</source>
        <translation>ノードのコストは1時間あたり%1です。</translation>
    </message>
    <message>
        <source>What its nodes cost is unknown.</source>
        <translation>ノードのコストは不明です。</translation>
    </message>
</context>
<context>
    <name>pw::PlanTab</name>
    <message>
        <source>Plan</source>
        <translation>プラン</translation>
    </message>
    <message>
        <source>A plan shows what would change in the values, the manifests and the pods, and checks the cluster. It changes nothing.</source>
        <translation>プランは、値、マニフェスト、Podの変更内容を示し、クラスターをチェックします。何も変更しません。</translation>
    </message>
    <message>
        <source>Plan again</source>
        <translation>プランを再作成</translation>
    </message>
    <message>
        <source>Plan anyway</source>
        <translation>このままプランを作成</translation>
    </message>
    <message>
        <source>Save and plan again</source>
        <translation>保存してプランを再作成</translation>
    </message>
    <message>
        <source>Reading the release…</source>
        <translation>リリースを読み込み中…</translation>
    </message>
    <message>
        <source>Recover…</source>
        <translation>復旧…</translation>
    </message>
    <message>
        <source>No plan yet</source>
        <translation>プランはまだありません</translation>
    </message>
    <message>
        <source>Send the pods as a dry run</source>
        <translation>Podをドライランで送信</translation>
    </message>
    <message>
        <source>Plan a deploy</source>
        <translation>デプロイを計画</translation>
    </message>
    <message>
        <source>History</source>
        <translation>履歴</translation>
    </message>
    <message>
        <source>Compare…</source>
        <translation>比較…</translation>
    </message>
    <message>
        <source>Wait until the operator is Ready</source>
        <translation>オペレーターがReadyになるまで待機</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>オプション</translation>
    </message>
    <message>
        <source>%1 in %2…</source>
        <translation>%2…での%1 {1 ?}</translation>
    </message>
    <message>
        <source>This plan includes unsaved edits.</source>
        <translation>このプランには未保存の編集が含まれます。</translation>
    </message>
</context>
<context>
    <name>pw::PoolCards</name>
    <message>
        <source>Node pools</source>
        <translation>ノードプール</translation>
    </message>
</context>
<context>
    <name>pw::PoolDialog</name>
    <message>
        <source>Add a node pool</source>
        <translation>ノードプールの追加</translation>
    </message>
    <message>
        <source>Edit node pool</source>
        <translation>ノードプールの編集</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>追加</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>適用</translation>
    </message>
    <message>
        <source>Taint key</source>
        <translation>Taintのキー</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>値</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>効果</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>名前(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Size</source>
        <translation>サイズ(&amp;S)</translation>
    </message>
    <message>
        <source>Accelerator</source>
        <translation>アクセラレーター</translation>
    </message>
    <message>
        <source>Or by hand</source>
        <translation>または手動で入力</translation>
    </message>
    <message>
        <source>CPU cores</source>
        <translation>CPUコア数</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>メモリ</translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation>GPU数</translation>
    </message>
    <message>
        <source>&amp;Platform</source>
        <translation>プラットフォーム(&amp;P)</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>ノード</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>現在</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>最小</translation>
    </message>
    <message>
        <source>Autoscale to</source>
        <translation>オートスケール上限</translation>
    </message>
    <message>
        <source>off</source>
        <translation>オフ</translation>
    </message>
    <message>
        <source>Max pods</source>
        <translation>最大Pod数</translation>
    </message>
    <message>
        <source>default</source>
        <translation>デフォルト</translation>
    </message>
    <message>
        <source>&amp;Zones</source>
        <translation>ゾーン(&amp;Z)</translation>
    </message>
    <message>
        <source>Spot</source>
        <translation>スポット</translation>
    </message>
    <message>
        <source>DaemonSets take</source>
        <translation>DaemonSetの使用量</translation>
    </message>
    <message>
        <source>CPU</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>Pods</source>
        <translation>Pod</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>ラベル</translation>
    </message>
    <message>
        <source>Taints</source>
        <translation>Taint</translation>
    </message>
    <message>
        <source>, %1 × %2</source>
        <translation>、%1 × %2</translation>
    </message>
    <message>
        <source>As the size suggests</source>
        <translation>サイズから判定</translation>
    </message>
    <message>
        <source>As node labels spell them, such as eastus-1, eastus-2</source>
        <translation>ノードラベルの表記で入力(例: eastus-1, eastus-2)</translation>
    </message>
    <message>
        <source>On an existing %1 pool: %2</source>
        <translation>既存の%1プールの場合: %2</translation>
    </message>
    <message>
        <source>Describe a pool of your cluster. Nothing is created.</source>
        <translation>クラスターのプールの情報を入力してください。何も作成されません。</translation>
    </message>
    <message numerus="yes">
        <source>%1   %n core(s), %2 GiB%3 (%4)</source>
        <translation>
            <numerusform>%1   %nコア、%2 GiB%3 (%4)</numerusform>
        </translation>
    </message>
    <message>
        <source>Search sizes: D16s, m5.4x, A100, 16 cores</source>
        <translation>サイズを検索: D16s, m5.4x, A100, 16 cores</translation>
    </message>
    <message>
        <source>Room on a node</source>
        <translation>ノードの空き</translation>
    </message>
    <message>
        <source>%1 pods</source>
        <translation>Pod %1個</translation>
    </message>
    <message>
        <source>Give a name and a size.</source>
        <translation>名前とサイズを指定してください。</translation>
    </message>
</context>
<context>
    <name>pw::PoolListTab</name>
    <message>
        <source>Edit…</source>
        <translation>編集…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Suggest instance types…</source>
        <translation>インスタンスタイプを提案…</translation>
    </message>
    <message>
        <source>On an existing %1 pool: %2</source>
        <translation>既存の%1プールの場合: %2</translation>
    </message>
    <message>
        <source>Remove the last worker pool from the project?</source>
        <translation>最後のワーカープールをプロジェクトから削除しますか？</translation>
    </message>
    <message>
        <source>Remove the pool %1</source>
        <translation>プール%1を削除</translation>
    </message>
    <message>
        <source>Instance types for %1</source>
        <translation>%1向けのインスタンスタイプ</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>追加</translation>
    </message>
    <message>
        <source>Instance type</source>
        <translation>インスタンスタイプ</translation>
    </message>
    <message>
        <source>Pods per node</source>
        <translation>ノードあたりのPod数</translation>
    </message>
    <message>
        <source>Tolerations</source>
        <translation>Toleration</translation>
    </message>
    <message>
        <source>The largest shapes that fit, with room for DaemonSets. Each selects this pool and tolerates its taints.</source>
        <translation>DaemonSetの分を残して収まる最大の構成です。どれもこのプールを選択し、そのTaintを許容します。</translation>
    </message>
    <message>
        <source>No shape fits: the pool is too small, or the patches keep pods off it. The Fit tab says which.</source>
        <translation>収まる構成がありません。プールが小さすぎるか、パッチによってPodが配置されません。どちらかは「適合」タブで確認できます。</translation>
    </message>
    <message>
        <source>Add suggested instance types</source>
        <translation>提案されたインスタンスタイプを追加</translation>
    </message>
    <message>
        <source>The chosen pool</source>
        <translation>選択中のプール</translation>
    </message>
    <message>
        <source>%1, if at all</source>
        <translation>収まっても%1</translation>
    </message>
    <message>
        <source>%1 per node</source>
        <translation>ノードあたり%1</translation>
    </message>
    <message>
        <source>The Fit tab has the rest.</source>
        <translation>残りは「適合」タブにあります。</translation>
    </message>
    <message>
        <source>Taints</source>
        <translation>Taint</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>ラベル</translation>
    </message>
    <message>
        <source>Zones</source>
        <translation>ゾーン</translation>
    </message>
    <message>
        <source>No shape fits.</source>
        <translation>適合するシェイプはありません。</translation>
    </message>
    <message>
        <source>Add a pool…</source>
        <translation>プールを追加…</translation>
    </message>
    <message>
        <source>Import a file…</source>
        <translation>ファイルをインポート…</translation>
    </message>
    <message>
        <source>There are no pools yet</source>
        <translation>プールはまだありません</translation>
    </message>
    <message>
        <source>They decide which instance types are suggested.</source>
        <translation>提案されるインスタンスタイプはプールで決まります。</translation>
    </message>
    <message>
        <source>Export the manifest…</source>
        <translation>マニフェストをエクスポート…</translation>
    </message>
    <message>
        <source>Import its NodePool to see which machines Karpenter would make.</source>
        <translation>NodePoolをインポートすると、Karpenterが作るマシンを確認できます。</translation>
    </message>
    <message>
        <source>Priorities</source>
        <translation>優先順位</translation>
    </message>
    <message>
        <source>Requirements</source>
        <translation>要件</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>エクスポート</translation>
    </message>
    <message>
        <source>Types that fit</source>
        <translation>収まるタイプ</translation>
    </message>
</context>
<context>
    <name>pw::PoolsPage</name>
    <message>
        <source>Pools</source>
        <translation>プール</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>適合</translation>
    </message>
    <message>
        <source>What if</source>
        <translation>シミュレーション</translation>
    </message>
    <message>
        <source>Scale from zero</source>
        <translation>ゼロからのスケール</translation>
    </message>
    <message>
        <source>In Azure</source>
        <translation>Azure上</translation>
    </message>
    <message>
        <source>Node pools</source>
        <translation>ノードプール</translation>
    </message>
    <message>
        <source>Import from the cluster…</source>
        <translation>クラスターからインポート…</translation>
    </message>
    <message>
        <source>Import a file…</source>
        <translation>ファイルをインポート…</translation>
    </message>
    <message>
        <source>Add a pool…</source>
        <translation>プールを追加…</translation>
    </message>
    <message>
        <source>There is no worker pool yet</source>
        <translation>ワーカープールはまだありません</translation>
    </message>
    <message>
        <source>There are no pools yet</source>
        <translation>プールはまだありません</translation>
    </message>
    <message>
        <source>What will schedule, what it costs, and what happens when nodes go.</source>
        <translation>何がスケジュールされ、いくらかかり、ノードを失うとどうなるか。</translation>
    </message>
    <message>
        <source>Add a provisioner…</source>
        <translation>プロビジョナーを追加…</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>コスト</translation>
    </message>
    <message>
        <source>Optimiser</source>
        <translation>最適化</translation>
    </message>
    <message>
        <source>Import the cluster&apos;s pools, or describe them by hand. A file may hold NodePools, an eksctl config, or what kubectl, az, aws or gcloud prints.</source>
        <translation>クラスターのプールをインポートするか、手で記述してください。ファイルには、NodePool、eksctlの設定、kubectl・az・aws・gcloudの出力を使えます。</translation>
    </message>
</context>
<context>
    <name>pw::PreviewPage</name>
    <message>
        <source>Show line</source>
        <translation>行を表示</translation>
    </message>
    <message>
        <source>A patch fails, so the operator would not create this object. %1</source>
        <translation>パッチが失敗するため、オペレーターはこのオブジェクトを作成しません。%1</translation>
    </message>
    <message>
        <source>Show patch</source>
        <translation>パッチを表示</translation>
    </message>
    <message>
        <source>Before the patches</source>
        <translation>パッチ適用前</translation>
    </message>
    <message>
        <source>Before this step</source>
        <translation>このステップの前</translation>
    </message>
    <message>
        <source>After the patches</source>
        <translation>パッチ適用後</translation>
    </message>
    <message>
        <source>After this step</source>
        <translation>このステップの後</translation>
    </message>
    <message>
        <source>Applied.</source>
        <translation>適用されました。</translation>
    </message>
    <message>
        <source>Skipped.</source>
        <translation>スキップされました。</translation>
    </message>
    <message>
        <source>Failed.</source>
        <translation>失敗しました。</translation>
    </message>
    <message>
        <source>From %1.</source>
        <translation>定義元は%1です。</translation>
    </message>
    <message>
        <source>From %1 (%2).</source>
        <translation>定義元は%1 (%2)です。</translation>
    </message>
    <message>
        <source>From the chart&apos;s default for %1.</source>
        <translation>定義元はチャートの%1のデフォルトです。</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>編集</translation>
    </message>
    <message>
        <source>This line only moved.</source>
        <translation>この行は移動しただけです。</translation>
    </message>
    <message>
        <source>Use a live one…</source>
        <translation>実物を使用…</translation>
    </message>
    <message>
        <source>Back to the model</source>
        <translation>モデルに戻す</translation>
    </message>
    <message>
        <source>The live object shows it.</source>
        <translation>稼働中のオブジェクトに反映されています。</translation>
    </message>
    <message>
        <source>The live object lacks it.</source>
        <translation>稼働中のオブジェクトにはありません。</translation>
    </message>
    <message>
        <source>A later step undoes it.</source>
        <translation>後のステップで取り消されます。</translation>
    </message>
    <message>
        <source>%1, as it is in the cluster.</source>
        <translation>クラスター上の%1です。</translation>
    </message>
    <message>
        <source>%1, as it is in the cluster: %2.</source>
        <translation>クラスター上の%1です: %2。</translation>
    </message>
    <message>
        <source>%1. The operator&apos;s own part is a model, with measured sidecars.</source>
        <translation>%1。オペレーター自身の部分はモデルで、サイドカーは実測値です。</translation>
    </message>
    <message>
        <source>%1. The operator&apos;s own part is a model.</source>
        <translation>%1。オペレーター自身の部分はモデルです。</translation>
    </message>
    <message>
        <source>Forget measured sidecars</source>
        <translation>実測のサイドカーを破棄</translation>
    </message>
    <message>
        <source>Container</source>
        <translation>コンテナ</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>メモリ</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>デバイス</translation>
    </message>
    <message>
        <source>Traffic</source>
        <translation>トラフィック</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>プレビュー</translation>
    </message>
    <message>
        <source>What the patches do to the operator&apos;s objects.</source>
        <translation>オペレーターのオブジェクトに対するパッチの効果です。</translation>
    </message>
    <message>
        <source>This object has no containers.</source>
        <translation>このオブジェクトにコンテナーはありません。</translation>
    </message>
    <message>
        <source>What the patches do</source>
        <translation>パッチの効果</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>ステップ</translation>
    </message>
    <message>
        <source>Containers</source>
        <translation>コンテナ</translation>
    </message>
    <message>
        <source>Manifest</source>
        <translation>マニフェスト</translation>
    </message>
    <message>
        <source>All lines</source>
        <translation>すべての行</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>並べて表示</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>コピー</translation>
    </message>
</context>
<context>
    <name>pw::PriceBar</name>
    <message>
        <source>Remove them</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Remove your prices</source>
        <translation>独自の価格を削除</translation>
    </message>
    <message>
        <source>Region to price by</source>
        <translation>価格のリージョン</translation>
    </message>
    <message>
        <source>Use your own prices…</source>
        <translation>独自の価格を使う…</translation>
    </message>
    <message>
        <source>A CSV file with the columns region, size, usd_hour and usd_hour_spot.</source>
        <translation>region、size、usd_hour、usd_hour_spotの列を持つCSVファイル。</translation>
    </message>
    <message>
        <source>Choose the region to price by</source>
        <translation>価格のリージョンを選択</translation>
    </message>
    <message>
        <source>No region</source>
        <translation>リージョンなし</translation>
    </message>
    <message>
        <source>Where it runs: %1</source>
        <translation>実行場所: %1</translation>
    </message>
    <message>
        <source>Use your own prices</source>
        <translation>独自の価格を使う</translation>
    </message>
    <message>
        <source>Price lists (*.csv *.tsv *.txt);;All files (*)</source>
        <translation>価格表 (*.csv *.tsv *.txt);;すべてのファイル (*)</translation>
    </message>
</context>
<context>
    <name>pw::ProblemsPanel</name>
    <message>
        <source>Everything</source>
        <translation>すべて</translation>
    </message>
    <message>
        <source>Warnings and errors</source>
        <translation>警告とエラー</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>エラー</translation>
    </message>
    <message>
        <source>Filter problems</source>
        <translation>問題を絞り込む</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>問題</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>場所</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>ルール</translation>
    </message>
    <message>
        <source>Fix &amp;All…</source>
        <translation>すべて修正(&amp;A)…</translation>
    </message>
    <message>
        <source>Ignore</source>
        <translation>無視</translation>
    </message>
    <message>
        <source>Severity</source>
        <translation>重大度</translation>
    </message>
    <message>
        <source>On this line, with a comment</source>
        <translation>この行のみ(コメントを追加)</translation>
    </message>
    <message>
        <source>Everywhere, in the project file</source>
        <translation>すべての箇所(プロジェクトファイルに記録)</translation>
    </message>
    <message>
        <source>No problems</source>
        <translation>問題なし</translation>
    </message>
    <message>
        <source>Fix all problems</source>
        <translation>すべての問題を修正</translation>
    </message>
    <message numerus="yes">
        <source>%n fix(es), as one step that can be undone.</source>
        <translation>
            <numerusform>%n件の修正を、元に戻せる1回の操作として適用します。</numerusform>
        </translation>
    </message>
    <message>
        <source>Ignore %1</source>
        <translation>%1を無視</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>問題</translation>
    </message>
    <message>
        <source>The filter hides every problem.</source>
        <translation>絞り込みによってすべての問題が非表示になっています。</translation>
    </message>
    <message numerus="yes">
        <source>%n error(s)</source>
        <translation>
            <numerusform>エラー%n件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n warning(s)</source>
        <translation>
            <numerusform>警告%n件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hint(s)</source>
        <translation>
            <numerusform>ヒント%n件</numerusform>
        </translation>
    </message>
    <message>
        <source>No check objects to these values.</source>
        <translation>これらの値に問題は見つかりませんでした。</translation>
    </message>
</context>
<context>
    <name>pw::ProposalPanel</name>
    <message>
        <source>%1 failed</source>
        <translation>失敗%1件</translation>
    </message>
    <message numerus="yes">
        <source>%n warning(s)</source>
        <translation>
            <numerusform>警告%n件</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 unknown</source>
        <translation>不明%1件</translation>
    </message>
    <message numerus="yes">
        <source>%n check(s) passed</source>
        <translation>
            <numerusform>合格%n件</numerusform>
        </translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>チェック</translation>
    </message>
    <message>
        <source>No change.</source>
        <translation>変更はありません。</translation>
    </message>
    <message>
        <source>Parts of the plan</source>
        <translation>プランの内訳</translation>
    </message>
</context>
<context>
    <name>pw::ProvisionerDialog</name>
    <message>
        <source>Unknown</source>
        <translation>不明</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Add a provisioner</source>
        <translation>プロビジョナーを追加</translation>
    </message>
    <message>
        <source>Edit provisioner</source>
        <translation>プロビジョナーを編集</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>追加</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>適用</translation>
    </message>
    <message>
        <source>Instance type</source>
        <translation>インスタンスタイプ</translation>
    </message>
    <message>
        <source>Machine</source>
        <translation>マシン</translation>
    </message>
    <message>
        <source>A pod</source>
        <translation>1 Pod</translation>
    </message>
    <message>
        <source>What a pod gets</source>
        <translation>Podが得るマシン</translation>
    </message>
    <message>
        <source>&amp;Kind</source>
        <translation>種類(&amp;K)</translation>
    </message>
    <message>
        <source>Give a name.</source>
        <translation>名前を入力してください。</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>名前(&amp;N)</translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>上限</translation>
    </message>
    <message>
        <source>CPU cores</source>
        <translation>CPUコア数</translation>
    </message>
    <message>
        <source>none</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>メモリ</translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation>GPU数</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>重み</translation>
    </message>
    <message>
        <source>1 to 100</source>
        <translation>1〜100</translation>
    </message>
    <message>
        <source>Consolidation</source>
        <translation>統合</translation>
    </message>
    <message>
        <source>Policy</source>
        <translation>ポリシー</translation>
    </message>
    <message>
        <source>After</source>
        <translation>変更後</translation>
    </message>
    <message>
        <source>Longest drain</source>
        <translation>ドレインの上限</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Disk</source>
        <translation>ディスク</translation>
    </message>
    <message>
        <source>default</source>
        <translation>デフォルト</translation>
    </message>
    <message>
        <source>Node class</source>
        <translation>ノードクラス</translation>
    </message>
    <message>
        <source>Max pods</source>
        <translation>最大Pod数</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>ラベル</translation>
    </message>
    <message>
        <source>Operator</source>
        <translation>オペレーター</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>値</translation>
    </message>
    <message>
        <source>Requirements</source>
        <translation>要件</translation>
    </message>
    <message>
        <source>Creates pools</source>
        <translation>プールを作成</translation>
    </message>
    <message>
        <source>If no priority can be met</source>
        <translation>どの優先順位も満たせない場合</translation>
    </message>
    <message>
        <source>Family</source>
        <translation>ファミリー</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>サイズ</translation>
    </message>
    <message>
        <source>Least cores</source>
        <translation>最小コア数</translation>
    </message>
    <message>
        <source>GPU</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>Spot</source>
        <translation>スポット</translation>
    </message>
    <message>
        <source>Priorities</source>
        <translation>優先順位</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>ラベル</translation>
    </message>
    <message>
        <source>Taints</source>
        <translation>Taint</translation>
    </message>
    <message numerus="yes">
        <source>%n size(s)</source>
        <translation>
            <numerusform>%nサイズ</numerusform>
        </translation>
    </message>
    <message>
        <source>An instance type must select %1=%2.</source>
        <translation>インスタンスタイプは%1=%2を選択する必要があります。</translation>
    </message>
    <message>
        <source>US dollars for an hour.</source>
        <translation>1時間あたりの米ドルです。</translation>
    </message>
</context>
<context>
    <name>pw::RecipeDialog</name>
    <message>
        <source>Add patch</source>
        <translation>パッチを追加</translation>
    </message>
    <message>
        <source>Only for pods where</source>
        <translation>対象Podの条件</translation>
    </message>
    <message>
        <source>Add patch: %1</source>
        <translation>パッチを追加: %1</translation>
    </message>
    <message>
        <source>optional</source>
        <translation>任意</translation>
    </message>
    <message>
        <source>The patch appears here.</source>
        <translation>ここにパッチが表示されます。</translation>
    </message>
    <message>
        <source>What it does</source>
        <translation>効果</translation>
    </message>
</context>
<context>
    <name>pw::Recovery</name>
    <message>
        <source>Unsaved edits cannot be kept for recovery after a crash. %1</source>
        <translation>クラッシュ後の復元用に未保存の編集を保持できません。%1</translation>
    </message>
    <message>
        <source>Recover the unsaved edits to %1?</source>
        <translation>%1の未保存の編集を復元しますか？</translation>
    </message>
    <message>
        <source>They are from %1. No file changes until you save.</source>
        <translation>%1時点の編集です。保存するまでファイルは変更されません。</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>復元</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>破棄</translation>
    </message>
</context>
<context>
    <name>pw::ReleaseTab</name>
    <message>
        <source>Revision</source>
        <translation>リビジョン</translation>
    </message>
    <message>
        <source>Updated</source>
        <translation>更新日時</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>ステータス</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>チャート</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>説明</translation>
    </message>
    <message>
        <source>Roll back to this revision…</source>
        <translation>このリビジョンにロールバック…</translation>
    </message>
    <message>
        <source>Uninstall…</source>
        <translation>アンインストール…</translation>
    </message>
    <message>
        <source>History</source>
        <translation>履歴</translation>
    </message>
    <message>
        <source>Refresh</source>
        <translation>最新の状態に更新</translation>
    </message>
    <message>
        <source>Reading the release…</source>
        <translation>リリースを読み込み中…</translation>
    </message>
    <message>
        <source>Select an earlier revision, and see the plan first.</source>
        <translation>以前のリビジョンを選択してください。先にプランが表示されます。</translation>
    </message>
    <message>
        <source>Adopt into values</source>
        <translation>値に取り込む</translation>
    </message>
    <message>
        <source>Adopt drift</source>
        <translation>ドリフトを取り込む</translation>
    </message>
    <message>
        <source>The values now hold the direct edits. Deploy them to make the release agree.</source>
        <translation>直接の編集を値に取り込みました。デプロイしてリリースを一致させてください。</translation>
    </message>
    <message>
        <source>The release&apos;s revisions appear here.</source>
        <translation>リリースのリビジョンがここに表示されます。</translation>
    </message>
    <message>
        <source>Compare…</source>
        <translation>比較…</translation>
    </message>
    <message>
        <source>Shows what differs between any two revisions.</source>
        <translation>任意の2つのリビジョンの違いを表示します。</translation>
    </message>
    <message>
        <source>revision %1 · %2</source>
        <translation>リビジョン%1 · %2</translation>
    </message>
    <message>
        <source>chart %1</source>
        <translation>チャート%1</translation>
    </message>
    <message>
        <source>Operator ready</source>
        <translation>オペレーター準備完了</translation>
    </message>
    <message>
        <source>Operator not ready</source>
        <translation>オペレーター準備未完了</translation>
    </message>
    <message>
        <source>The release has not been read</source>
        <translation>リリースは未読み込みです</translation>
    </message>
    <message>
        <source>Refresh reads it from the cluster.</source>
        <translation>「更新」でクラスターから読み込みます。</translation>
    </message>
    <message>
        <source>The operator is not installed</source>
        <translation>オペレーターは未インストールです</translation>
    </message>
    <message>
        <source>No drift</source>
        <translation>ドリフトなし</translation>
    </message>
    <message>
        <source>The objects in the cluster agree with what was deployed, and so do these values.</source>
        <translation>クラスターのオブジェクトもこの値も、デプロイ内容と一致しています。</translation>
    </message>
    <message>
        <source>Objects were edited after they were applied. Apply them again to repair them.</source>
        <translation>適用後にオブジェクトが編集されました。修復するには再適用してください。</translation>
    </message>
    <message>
        <source>Instance types or patches were edited in the cluster. A deploy overwrites what the values lack.</source>
        <translation>クラスターでインスタンスタイプまたはパッチが編集されました。値にないものはデプロイで上書きされます。</translation>
    </message>
    <message>
        <source>Objects were deleted or edited in the cluster. A deploy repairs them.</source>
        <translation>クラスターでオブジェクトが削除または編集されました。デプロイで修復されます。</translation>
    </message>
    <message>
        <source>Plan a deploy</source>
        <translation>デプロイを計画</translation>
    </message>
</context>
<context>
    <name>pw::ResourceBars</name>
    <message>
        <source>Memory</source>
        <translation>メモリ</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
</context>
<context>
    <name>pw::ResourceChoiceStep</name>
    <message>
        <source>Create one in an Anyscale cloud on Azure</source>
        <translation>Azure上のAnyscaleクラウドに作成する</translation>
    </message>
    <message>
        <source>Anyscale cloud</source>
        <translation>Anyscaleクラウド</translation>
    </message>
    <message>
        <source>Cloud resource</source>
        <translation>クラウドリソース</translation>
    </message>
    <message>
        <source>anyscale cloud register prints it, and the console shows it with the cloud&apos;s resources.</source>
        <translation>anyscale cloud registerの出力や、コンソールのクラウドのリソース一覧で確認できます。</translation>
    </message>
    <message>
        <source>Paste a cloud resource ID</source>
        <translation>クラウドリソースIDを貼り付ける</translation>
    </message>
    <message>
        <source>Cloud resource &amp;ID</source>
        <translation>クラウドリソースID(&amp;I)</translation>
    </message>
    <message>
        <source>Register one with the anyscale program, in a cloud outside Azure</source>
        <translation>anyscaleプログラムで、Azure以外のクラウドに登録する</translation>
    </message>
    <message>
        <source>Control &amp;plane</source>
        <translation>コントロールプレーン(&amp;P)</translation>
    </message>
    <message>
        <source>The address where you sign in to the console.</source>
        <translation>コンソールにサインインするアドレスです。</translation>
    </message>
    <message>
        <source>Pick one that exists on Azure</source>
        <translation>Azureにある既存のものを選ぶ</translation>
    </message>
</context>
<context>
    <name>pw::ResourceExportTab</name>
    <message>
        <source>ARM template</source>
        <translation>ARMテンプレート</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>パラメーター</translation>
    </message>
    <message>
        <source>Bicep</source>
        <translation>Bicep</translation>
    </message>
    <message>
        <source>az commands</source>
        <translation>azコマンド</translation>
    </message>
    <message>
        <source>Operator values</source>
        <translation>オペレーターの値</translation>
    </message>
    <message>
        <source>Gateway manifests</source>
        <translation>Gatewayのマニフェスト</translation>
    </message>
    <message>
        <source>CORS rule</source>
        <translation>CORSルール</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>コピー</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>名前を付けて保存…</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>形式</translation>
    </message>
    <message>
        <source>Writing this replaces all of the bucket&apos;s rules. Add those that it has first.</source>
        <translation>これを書き込むと、バケットのルールがすべて置き換えられます。先に既存のルールを追加してください。</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>エクスポート</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>%1として保存しました。</translation>
    </message>
    <message>
        <source>File for the anyscale program</source>
        <translation>anyscaleプログラム用のファイル</translation>
    </message>
</context>
<context>
    <name>pw::ResourceForm</name>
    <message>
        <source>Provider</source>
        <translation>プロバイダー</translation>
    </message>
    <message>
        <source>Resource name</source>
        <translation>リソース名</translation>
    </message>
    <message>
        <source>Anyscale cloud</source>
        <translation>Anyscaleクラウド</translation>
    </message>
    <message>
        <source>Cloud name</source>
        <translation>クラウド名</translation>
    </message>
    <message>
        <source>Cloud&apos;s Azure region</source>
        <translation>クラウドのAzureリージョン</translation>
    </message>
    <message>
        <source>AKS cluster</source>
        <translation>AKSクラスター</translation>
    </message>
    <message>
        <source>Cluster&apos;s region</source>
        <translation>クラスターのリージョン</translation>
    </message>
    <message>
        <source>Managed identity</source>
        <translation>マネージドID</translation>
    </message>
    <message>
        <source>Operator identity</source>
        <translation>オペレーターのID</translation>
    </message>
    <message>
        <source>Client ID</source>
        <translation>クライアントID</translation>
    </message>
    <message>
        <source>Bucket</source>
        <translation>バケット</translation>
    </message>
    <message>
        <source>Storage endpoint</source>
        <translation>ストレージのエンドポイント</translation>
    </message>
    <message>
        <source>Bucket&apos;s region</source>
        <translation>バケットのリージョン</translation>
    </message>
    <message>
        <source>Storage account</source>
        <translation>ストレージアカウント</translation>
    </message>
    <message>
        <source>Container</source>
        <translation>コンテナ</translation>
    </message>
    <message>
        <source>Principal ID</source>
        <translation>プリンシパルID</translation>
    </message>
    <message>
        <source>IAM role</source>
        <translation>IAMロール</translation>
    </message>
    <message>
        <source>Service account</source>
        <translation>サービスアカウント</translation>
    </message>
    <message>
        <source>Letters, digits, dashes and underscores</source>
        <translation>英字、数字、ハイフン、アンダースコア</translation>
    </message>
    <message>
        <source>The last segment of the cloud&apos;s ARM ID</source>
        <translation>クラウドのARM IDの最後のセグメント</translation>
    </message>
    <message>
        <source>Goes on the resource</source>
        <translation>リソースに設定されます</translation>
    </message>
    <message>
        <source>Goes into the operator&apos;s values</source>
        <translation>オペレーターの値に設定されます</translation>
    </message>
    <message>
        <source>Only for S3-compatible storage</source>
        <translation>S3互換ストレージの場合のみ</translation>
    </message>
    <message>
        <source>The cluster&apos;s region</source>
        <translation>クラスターのリージョン</translation>
    </message>
    <message>
        <source>Fix</source>
        <translation>修正</translation>
    </message>
    <message>
        <source>Still needed: %1.</source>
        <translation>未入力: %1。</translation>
    </message>
    <message>
        <source>Shown by: %1</source>
        <translation>確認コマンド: %1</translation>
    </message>
    <message>
        <source>Your choice. Jobs name it to run on this cluster, and it cannot be changed.</source>
        <translation>任意の名前です。ジョブはこの名前でこのクラスターを指定します。後から変更できません。</translation>
    </message>
    <message>
        <source>A bucket in your S3-compatible storage, for logs and files.</source>
        <translation>ログとファイルを保存する、S3 互換ストレージのバケットです。</translation>
    </message>
    <message>
        <source>Empty, unless the storage has an address of its own.</source>
        <translation>ストレージに独自のアドレスがない場合は空のままにします。</translation>
    </message>
    <message>
        <source>Empty, unless the bucket lies in another region than the cluster.</source>
        <translation>バケットがクラスターと同じリージョンにある場合は空のままにします。</translation>
    </message>
    <message>
        <source>Control plane</source>
        <translation>コントロールプレーン</translation>
    </message>
    <message>
        <source>Zones</source>
        <translation>ゾーン</translation>
    </message>
    <message>
        <source>Google project</source>
        <translation>Googleプロジェクト</translation>
    </message>
    <message>
        <source>Tenant ID</source>
        <translation>テナントID</translation>
    </message>
    <message>
        <source>One that exists, or a new one</source>
        <translation>既存のもの、または新しい名前</translation>
    </message>
    <message>
        <source>Separated by commas</source>
        <translation>カンマ区切り</translation>
    </message>
    <message>
        <source>The next step can make the bucket and the identity.</source>
        <translation>バケットと認証IDは次の手順で作成できます。</translation>
    </message>
</context>
<context>
    <name>pw::ResourcesPage</name>
    <message>
        <source>Cloud resource</source>
        <translation>クラウドリソース</translation>
    </message>
    <message>
        <source>No cloud resource</source>
        <translation>クラウドリソースなし</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>開く…</translation>
    </message>
    <message>
        <source>New cloud resource</source>
        <translation>新しいクラウドリソース</translation>
    </message>
    <message>
        <source>New</source>
        <translation>新規</translation>
    </message>
    <message>
        <source>Fields</source>
        <translation>フィールド</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>作成</translation>
    </message>
    <message>
        <source>Operator</source>
        <translation>オペレーター</translation>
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
        <translation>検証</translation>
    </message>
    <message>
        <source>Job</source>
        <translation>ジョブ</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>エクスポート</translation>
    </message>
    <message>
        <source>Unnamed</source>
        <translation>名前なし</translation>
    </message>
    <message>
        <source>Add a cloud resource</source>
        <translation>クラウドリソースを追加</translation>
    </message>
    <message>
        <source>Open %1</source>
        <translation>%1を開く</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>%1として保存しました。</translation>
    </message>
    <message>
        <source>done</source>
        <translation>完了</translation>
    </message>
    <message>
        <source>next</source>
        <translation>次</translation>
    </message>
    <message>
        <source>blocked</source>
        <translation>ブロック中</translation>
    </message>
    <message>
        <source>not needed</source>
        <translation>不要</translation>
    </message>
    <message>
        <source>to do</source>
        <translation>未着手</translation>
    </message>
    <message>
        <source>A cloud resource is one Kubernetes cluster with its operator, bucket, identity and gateway. It can be on Azure, AWS, Google Cloud or elsewhere.</source>
        <translation>クラウドリソースとは、オペレーター、バケット、ID、ゲートウェイを備えた1つのKubernetesクラスターです。Azure、AWS、Google Cloudなどに置けます。</translation>
    </message>
    <message>
        <source>Checklist</source>
        <translation>チェックリスト</translation>
    </message>
    <message>
        <source>Cloud resources</source>
        <translation>クラウドリソース</translation>
    </message>
    <message>
        <source>Files for your own pipeline</source>
        <translation>独自パイプライン用のファイル</translation>
    </message>
    <message>
        <source>Bucket and identity</source>
        <translation>バケットと認証ID</translation>
    </message>
    <message>
        <source>Add a cluster to an Anyscale cloud</source>
        <translation>Anyscaleクラウドにクラスターを追加</translation>
    </message>
    <message>
        <source>Open a cloud resource file, or ARM parameters</source>
        <translation>クラウドリソースファイルまたはARMパラメーターを開く</translation>
    </message>
    <message>
        <source>Save as a cloud resource file, or on Azure as ARM parameters</source>
        <translation>クラウドリソースファイル（AzureではARMパラメーター）として保存</translation>
    </message>
    <message>
        <source>Remove from the project. The cloud is not touched.</source>
        <translation>プロジェクトから削除します。クラウドは変更されません。</translation>
    </message>
    <message>
        <source>From a cluster to its first job in an Anyscale cloud.</source>
        <translation>クラスターから、Anyscaleクラウドでの最初のジョブまで。</translation>
    </message>
    <message>
        <source>Open a cloud resource</source>
        <translation>クラウドリソースを開く</translation>
    </message>
    <message>
        <source>Cloud resources (*.yaml *.yml *.json *.jsonc);;All files (*)</source>
        <translation>クラウドリソース (*.yaml *.yml *.json *.jsonc);;すべてのファイル (*)</translation>
    </message>
    <message>
        <source>Save the cloud resource</source>
        <translation>クラウドリソースの保存</translation>
    </message>
</context>
<context>
    <name>pw::ReviewStep</name>
    <message>
        <source>Instance type</source>
        <translation>インスタンスタイプ</translation>
    </message>
    <message>
        <source>A model of the operator&apos;s worker pod, after the patches.</source>
        <translation>パッチ適用後のオペレーターのワーカーPodのモデルです。</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>プラン</translation>
    </message>
    <message>
        <source>Pod</source>
        <translation>Pod</translation>
    </message>
    <message>
        <source>Ingress or route</source>
        <translation>Ingressまたはルート</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>値</translation>
    </message>
    <message>
        <source>C&amp;hart</source>
        <translation>チャート(&amp;H)</translation>
    </message>
    <message>
        <source>Offline there is no cluster to compare with. The exported script takes these steps.</source>
        <translation>オフラインでは比較するクラスターがありません。エクスポートされるスクリプトは次の手順を実行します。</translation>
    </message>
    <message>
        <source>Planning…</source>
        <translation>プランを作成中…</translation>
    </message>
    <message>
        <source>No findings.</source>
        <translation>指摘はありません。</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>ステップ</translation>
    </message>
    <message>
        <source>Planning fetches Anyscale&apos;s public chart, unless you name a mirror, an archive or a folder above.</source>
        <translation>上でミラー、アーカイブ、フォルダーを指定しない限り、プラン作成時にAnyscaleの公開チャートを取得します。</translation>
    </message>
</context>
<context>
    <name>pw::RevisionStrip</name>
    <message>
        <source>History</source>
        <translation>履歴</translation>
    </message>
    <message>
        <source>chart %1</source>
        <translation>チャート%1</translation>
    </message>
    <message>
        <source>%1 · this plan</source>
        <translation>%1 · このプラン</translation>
    </message>
    <message>
        <source>Click to compare this revision with another.</source>
        <translation>クリックすると、このリビジョンを別のリビジョンと比較します。</translation>
    </message>
</context>
<context>
    <name>pw::RevisionsDialog</name>
    <message>
        <source>Compare revisions</source>
        <translation>リビジョンの比較</translation>
    </message>
    <message>
        <source>From</source>
        <translation>比較元</translation>
    </message>
    <message>
        <source>To</source>
        <translation>比較先</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>比較中…</translation>
    </message>
</context>
<context>
    <name>pw::RouteDiagram</name>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Traffic</source>
        <translation>トラフィック</translation>
    </message>
    <message>
        <source>%1 %2 to %3: %4</source>
        <translation>%1 %2から%3へ: %4</translation>
    </message>
    <message>
        <source>This object routes no traffic.</source>
        <translation>このオブジェクトはトラフィックをルーティングしません。</translation>
    </message>
    <message>
        <source>%1 · port %2</source>
        <translation>%1 · ポート%2</translation>
    </message>
    <message>
        <source>any host</source>
        <translation>任意のホスト</translation>
    </message>
</context>
<context>
    <name>pw::RowView</name>
    <message>
        <source>Nothing matches. Try fewer words.</source>
        <translation>一致するものがありません。語を減らしてみてください。</translation>
    </message>
</context>
<context>
    <name>pw::Saver</name>
    <message>
        <source>Environments</source>
        <translation>環境</translation>
    </message>
    <message>
        <source>Node pools</source>
        <translation>ノードプール</translation>
    </message>
    <message>
        <source>Cloud resources</source>
        <translation>クラウドリソース</translation>
    </message>
    <message>
        <source>Workloads</source>
        <translation>ワークロード</translation>
    </message>
    <message>
        <source>Figures from live pods</source>
        <translation>稼働中のPodの数値</translation>
    </message>
    <message>
        <source>Values from --set</source>
        <translation>--setの値</translation>
    </message>
    <message>
        <source>Ignored rules</source>
        <translation>無視するルール</translation>
    </message>
    <message>
        <source>Choose a place…</source>
        <translation>場所を選択…</translation>
    </message>
    <message>
        <source>Save podwright.yaml beside the values</source>
        <translation>値と同じ場所にpodwright.yamlを保存</translation>
    </message>
    <message>
        <source>Save a project file too?</source>
        <translation>プロジェクトファイルも保存しますか？</translation>
    </message>
    <message>
        <source>Values files hold only what Helm reads. A project file lists them and keeps the rest:</source>
        <translation>値ファイルにはHelmが読むものだけが入ります。プロジェクトファイルはそれらを列挙し、残りを保持します:</translation>
    </message>
    <message>
        <source>Open the project file next time to get everything back.</source>
        <translation>次回はプロジェクトファイルを開くと、すべて復元されます。</translation>
    </message>
    <message>
        <source>%1 has changed on disk since it was opened.</source>
        <translation>%1は、開いた後にディスク上で変更されました。</translation>
    </message>
    <message>
        <source>Saving replaces those changes. To keep both, cancel and use Save As.</source>
        <translation>保存するとその変更は上書きされます。両方を残すには、キャンセルして「名前を付けて保存」を使ってください。</translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation>上書き</translation>
    </message>
    <message>
        <source>Save values file</source>
        <translation>値ファイルを保存</translation>
    </message>
    <message>
        <source>Choose another name.</source>
        <translation>別の名前にしてください。</translation>
    </message>
    <message>
        <source>Save project</source>
        <translation>プロジェクトを保存</translation>
    </message>
    <message>
        <source>Price settings</source>
        <translation>価格の設定</translation>
    </message>
</context>
<context>
    <name>pw::ScenarioBar</name>
    <message>
        <source>advanced configuration</source>
        <translation>詳細設定</translation>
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
        <translation>オンデマンド</translation>
    </message>
    <message>
        <source>Spot</source>
        <translation>スポット</translation>
    </message>
    <message>
        <source>Head</source>
        <translation>ヘッド</translation>
    </message>
    <message>
        <source>Worker</source>
        <translation>ワーカー</translation>
    </message>
    <message>
        <source>Any zone</source>
        <translation>任意のゾーン</translation>
    </message>
    <message>
        <source>Cluster head</source>
        <translation>クラスターのヘッド</translation>
    </message>
    <message>
        <source>Rollout: primary</source>
        <translation>ロールアウト: プライマリ</translation>
    </message>
    <message>
        <source>Rollout: canary</source>
        <translation>ロールアウト: カナリア</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>オブジェクト</translation>
    </message>
    <message>
        <source>Instance type</source>
        <translation>インスタンスタイプ</translation>
    </message>
    <message>
        <source>Market</source>
        <translation>購入オプション</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>役割</translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation>シナリオ</translation>
    </message>
    <message>
        <source>Canary weight</source>
        <translation>カナリアの比率</translation>
    </message>
    <message>
        <source>Canary %1%</source>
        <translation>カナリア %1%</translation>
    </message>
    <message>
        <source>Advanced…</source>
        <translation>詳細…</translation>
    </message>
    <message>
        <source>● Advanced…</source>
        <translation>● 詳細…</translation>
    </message>
    <message>
        <source>Lay a workload&apos;s advanced configuration over the pod</source>
        <translation>ワークロードの詳細設定をPodに重ねます</translation>
    </message>
    <message>
        <source>Advanced configuration</source>
        <translation>詳細設定</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>適用</translation>
    </message>
    <message>
        <source>Paste a workload&apos;s advanced_instance_config: a partial Pod in JSON, comments allowed, or in YAML. It changes this preview only. Leave it empty for none.</source>
        <translation>ワークロードのadvanced_instance_config(JSONまたはYAMLの部分的なPod。JSONはコメント可)を貼り付けてください。このプレビューにのみ反映されます。使わない場合は空にします。</translation>
    </message>
</context>
<context>
    <name>pw::SectionCard</name>
    <message>
        <source>%1 changed</source>
        <translation>変更%1件</translation>
    </message>
    <message>
        <source>Problems: %1</source>
        <translation>問題: %1</translation>
    </message>
</context>
<context>
    <name>pw::SelectorField</name>
    <message>
        <source>Selector</source>
        <translation>セレクター</translation>
    </message>
    <message>
        <source>No selector: all of them</source>
        <translation>セレクターなし: すべてが対象</translation>
    </message>
    <message>
        <source>Add condition</source>
        <translation>条件を追加</translation>
    </message>
    <message>
        <source>is</source>
        <translation>等しい</translation>
    </message>
    <message>
        <source>is not</source>
        <translation>等しくない</translation>
    </message>
    <message>
        <source>is set</source>
        <translation>設定あり</translation>
    </message>
    <message>
        <source>is not set</source>
        <translation>設定なし</translation>
    </message>
    <message>
        <source>is above</source>
        <translation>より大きい</translation>
    </message>
    <message>
        <source>is below</source>
        <translation>より小さい</translation>
    </message>
    <message>
        <source>Remove condition</source>
        <translation>条件を削除</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>値</translation>
    </message>
    <message>
        <source>Choose values</source>
        <translation>値を選択</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>キー</translation>
    </message>
    <message>
        <source>Condition</source>
        <translation>条件</translation>
    </message>
</context>
<context>
    <name>pw::SetupCommands</name>
    <message>
        <source>Import from a C&amp;luster…</source>
        <translation>クラスターからインポート(&amp;L)…</translation>
    </message>
    <message>
        <source>The values of the operator&apos;s release, and the nodes as pools.</source>
        <translation>オペレーターのリリースの値と、ノード(プールとして)を取り込みます。</translation>
    </message>
    <message>
        <source>&amp;Guided Set-up…</source>
        <translation>ガイド付きセットアップ(&amp;G)…</translation>
    </message>
    <message>
        <source>Continue the set-up that you have begun.</source>
        <translation>途中のセットアップを再開します。</translation>
    </message>
    <message>
        <source>From a cluster to a checked, running operator, step by step.</source>
        <translation>クラスターから、検証済みのオペレーターの稼働まで、順を追って進めます。</translation>
    </message>
    <message>
        <source>Try a Sam&amp;ple…</source>
        <translation>サンプルを試す(&amp;P)…</translation>
    </message>
    <message>
        <source>An installation on AKS, EKS, GKE or a cluster of your own, with its node pools.</source>
        <translation>AKS、EKS、GKE、または独自のクラスターでの、ノードプールを含む構成例です。</translation>
    </message>
    <message>
        <source>Which sample?</source>
        <translation>どのサンプルを開きますか？</translation>
    </message>
    <message>
        <source>Its IDs are made up, and nothing is contacted.</source>
        <translation>IDは架空のもので、どこにも接続しません。</translation>
    </message>
    <message>
        <source>Generic</source>
        <translation>汎用</translation>
    </message>
    <message>
        <source>Continue the set-up at step %1?</source>
        <translation>セットアップをステップ%1から再開しますか？</translation>
    </message>
    <message>
        <source>Starting over forgets its answers. What it has deployed stays.</source>
        <translation>最初からやり直すと入力内容は消去されます。デプロイ済みのものは残ります。</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>再開</translation>
    </message>
    <message>
        <source>Start over</source>
        <translation>最初からやり直す</translation>
    </message>
    <message>
        <source>Add values file</source>
        <translation>値ファイルを追加</translation>
    </message>
    <message>
        <source>The token is in %1, which is not saved yet. The folder&apos;s .gitignore keeps that name out of git.</source>
        <translation>トークンは%1にあり、まだ保存されていません。このファイル名は、フォルダーの.gitignoreによりgitの対象外になります。</translation>
    </message>
    <message>
        <source>Three environments</source>
        <translation>3つの環境</translation>
    </message>
    <message>
        <source>Add the cluster to %1?</source>
        <translation>クラスターを%1に追加しますか？</translation>
    </message>
    <message>
        <source>It becomes one more environment, with a folder of its own beside the project file.</source>
        <translation>新しい環境になり、プロジェクトファイルの隣に専用のフォルダーができます。</translation>
    </message>
    <message>
        <source>Add an environment</source>
        <translation>環境の追加</translation>
    </message>
    <message>
        <source>Start a new project</source>
        <translation>新しいプロジェクトを開始</translation>
    </message>
</context>
<context>
    <name>pw::SetupDraft</name>
    <message>
        <source>Guided set-up</source>
        <translation>ガイド付きセットアップ</translation>
    </message>
</context>
<context>
    <name>pw::SetupWizard</name>
    <message>
        <source>Tools and access</source>
        <translation>ツールとアクセス</translation>
    </message>
    <message>
        <source>Nothing is changed before step 8. Close this window at any time: it resumes where you were.</source>
        <translation>ステップ8より前では何も変更されません。このウィンドウはいつ閉じても、続きから再開できます。</translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation>クラスター</translation>
    </message>
    <message>
        <source>The Kubernetes cluster that will run the operator and the Ray pods.</source>
        <translation>オペレーターとRayのPodを実行するKubernetesクラスターです。</translation>
    </message>
    <message>
        <source>Cloud resource</source>
        <translation>クラウドリソース</translation>
    </message>
    <message>
        <source>Anyscale knows each cluster as one cloud resource, and the operator needs its ID.</source>
        <translation>Anyscaleは各クラスターを1つのクラウドリソースとして扱い、オペレーターにはそのIDが必要です。</translation>
    </message>
    <message>
        <source>Identity and storage</source>
        <translation>認証IDとストレージ</translation>
    </message>
    <message>
        <source>How the operator signs in, and where workloads keep logs and files.</source>
        <translation>オペレーターのサインイン方法と、ワークロードのログやファイルの保存先です。</translation>
    </message>
    <message>
        <source>Instance types</source>
        <translation>インスタンスタイプ</translation>
    </message>
    <message>
        <source>The pod sizes that your users can choose from, proposed from the pools.</source>
        <translation>ユーザーが選べるPodのサイズです。プールに基づいて提案します。</translation>
    </message>
    <message>
        <source>Networking</source>
        <translation>ネットワーク</translation>
    </message>
    <message>
        <source>How dashboards, workspaces and services are reached from outside.</source>
        <translation>ダッシュボード、ワークスペース、サービスに外部からアクセスする方法です。</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>確認</translation>
    </message>
    <message>
        <source>What will be made. Nothing has been changed yet.</source>
        <translation>作成される内容です。まだ何も変更されていません。</translation>
    </message>
    <message>
        <source>Deploy or export</source>
        <translation>デプロイ/エクスポート</translation>
    </message>
    <message>
        <source>Deploy now, or take the folder to your own pipeline.</source>
        <translation>今すぐデプロイするか、フォルダーを独自のパイプラインで使います。</translation>
    </message>
    <message>
        <source>Verify</source>
        <translation>検証</translation>
    </message>
    <message>
        <source>Check the installation, and run a first job.</source>
        <translation>インストールを確認し、最初のジョブを実行します。</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>戻る(&amp;B)</translation>
    </message>
    <message>
        <source>Guided set-up</source>
        <translation>ガイド付きセットアップ</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>ステップ</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Wait until this step has ended, or cancel it.</source>
        <translation>このステップが終わるまで待つか、キャンセルしてください。</translation>
    </message>
    <message>
        <source>&amp;Finish</source>
        <translation>完了(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Next</source>
        <translation>次へ(&amp;N)</translation>
    </message>
    <message>
        <source>Put right what is marked above to go on.</source>
        <translation>続けるには、上で示された箇所を修正してください。</translation>
    </message>
</context>
<context>
    <name>pw::ShareView</name>
    <message>
        <source>Share of the instance type</source>
        <translation>インスタンスタイプに占める割合</translation>
    </message>
    <message>
        <source>On a node of %1</source>
        <translation>%1のノード上</translation>
    </message>
    <message>
        <source>Fits no pool</source>
        <translation>適合するプールなし</translation>
    </message>
    <message>
        <source>%1, if at all</source>
        <translation>収まっても%1</translation>
    </message>
    <message>
        <source>%1 per node</source>
        <translation>ノードあたり%1</translation>
    </message>
    <message>
        <source>Sidecars</source>
        <translation>サイドカー</translation>
    </message>
    <message>
        <source>System</source>
        <translation>システム</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>不明</translation>
    </message>
</context>
<context>
    <name>pw::Sidebar</name>
    <message>
        <source>Pages</source>
        <translation>ページ</translation>
    </message>
    <message numerus="yes">
        <source>%n problem(s)</source>
        <translation>
            <numerusform>問題%n件</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>pw::SignInBar</name>
    <message>
        <source>Sign in…</source>
        <translation>サインイン…</translation>
    </message>
    <message>
        <source>Sign out</source>
        <translation>サインアウト</translation>
    </message>
    <message>
        <source>Subscription</source>
        <translation>サブスクリプション</translation>
    </message>
    <message>
        <source>Azure subscription</source>
        <translation>Azureサブスクリプション</translation>
    </message>
    <message>
        <source>Not signed in to Azure.</source>
        <translation>Azureにサインインしていません。</translation>
    </message>
    <message>
        <source>Sign in to Azure</source>
        <translation>Azureにサインイン</translation>
    </message>
    <message>
        <source>Sign in</source>
        <translation>サインイン</translation>
    </message>
    <message>
        <source>Azure CLI (az login)</source>
        <translation>Azure CLI (az login)</translation>
    </message>
    <message>
        <source>Device code</source>
        <translation>デバイスコード</translation>
    </message>
    <message>
        <source>Service principal</source>
        <translation>サービスプリンシパル</translation>
    </message>
    <message>
        <source>&amp;Method</source>
        <translation>方法(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Tenant</source>
        <translation>テナント(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Client ID</source>
        <translation>クライアントID(&amp;C)</translation>
    </message>
    <message>
        <source>Client &amp;secret</source>
        <translation>クライアントシークレット(&amp;S)</translation>
    </message>
    <message>
        <source>ARM &amp;endpoint</source>
        <translation>ARMエンドポイント(&amp;E)</translation>
    </message>
    <message>
        <source>Uses the account that az is signed in to.</source>
        <translation>azでサインイン中のアカウントを使います。</translation>
    </message>
    <message>
        <source>Needs an app registration that allows public clients.</source>
        <translation>パブリッククライアントを許可したアプリの登録が必要です。</translation>
    </message>
    <message>
        <source>The secret stays in memory until you sign out.</source>
        <translation>シークレットはサインアウトするまでメモリに保持されます。</translation>
    </message>
    <message>
        <source>Signing in…</source>
        <translation>サインイン中…</translation>
    </message>
</context>
<context>
    <name>pw::StateCards</name>
    <message>
        <source>Operator</source>
        <translation>オペレーター</translation>
    </message>
    <message>
        <source>Not deployed</source>
        <translation>未デプロイ</translation>
    </message>
    <message>
        <source>Instance types</source>
        <translation>インスタンスタイプ</translation>
    </message>
    <message>
        <source>Node pools</source>
        <translation>ノードプール</translation>
    </message>
    <message>
        <source>Everything</source>
        <translation>すべて</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>不明</translation>
    </message>
    <message>
        <source>The cluster has no release</source>
        <translation>クラスターにリリースがありません</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>なし</translation>
    </message>
    <message numerus="yes">
        <source>%n line(s)</source>
        <translation>
            <numerusform>%n行</numerusform>
        </translation>
    </message>
    <message>
        <source>The cluster has these values</source>
        <translation>クラスターはこの値を使用中</translation>
    </message>
    <message>
        <source>Plan to see their effect</source>
        <translation>効果はプランで確認できます</translation>
    </message>
    <message>
        <source>Their fit is unknown</source>
        <translation>適合は不明です</translation>
    </message>
    <message>
        <source>%1 of %2 fit</source>
        <translation>%2個中%1個が適合</translation>
    </message>
    <message>
        <source>Not %1</source>
        <translation>不適合: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n of them not for certain</source>
        <translation>
            <numerusform>うち%n個は不確実</numerusform>
        </translation>
    </message>
    <message>
        <source>Each has a pool</source>
        <translation>すべてにプールがあります</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Describe or import them</source>
        <translation>記述またはインポートしてください</translation>
    </message>
    <message numerus="yes">
        <source>%n pool(s)</source>
        <translation>
            <numerusform>プール%n個</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n node(s)</source>
        <translation>
            <numerusform>ノード%n台</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 to %2 nodes</source>
        <translation>ノード%1～%2台</translation>
    </message>
    <message>
        <source>An hour</source>
        <translation>1時間あたり</translation>
    </message>
    <message>
        <source>For %1 it is unknown</source>
        <translation>%1個は不明</translation>
    </message>
    <message numerus="yes">
        <source>%n node(s) or more</source>
        <translation>
            <numerusform>%nノード以上</numerusform>
        </translation>
    </message>
    <message>
        <source>The nodes that run</source>
        <translation>稼働中のノード</translation>
    </message>
    <message>
        <source>At most: %1</source>
        <translation>最大: %1</translation>
    </message>
    <message>
        <source>No pools are known</source>
        <translation>プールが不明</translation>
    </message>
    <message>
        <source>No prices are known</source>
        <translation>価格が不明</translation>
    </message>
    <message>
        <source>Not read yet</source>
        <translation>未読み込み</translation>
    </message>
</context>
<context>
    <name>pw::StepsView</name>
    <message>
        <source>Step</source>
        <translation>ステップ</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Previous step</source>
        <translation>前のステップ</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>次のステップ</translation>
    </message>
    <message>
        <source>Advanced configuration</source>
        <translation>詳細設定</translation>
    </message>
    <message>
        <source>Skipped steps (%1)</source>
        <translation>スキップされたステップ (%1)</translation>
    </message>
    <message>
        <source>All steps together</source>
        <translation>全ステップの合計</translation>
    </message>
</context>
<context>
    <name>pw::TableField</name>
    <message>
        <source>Key</source>
        <translation>キー</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>値</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>追加</translation>
    </message>
    <message numerus="yes">
        <source>%n key(s)…</source>
        <translation>
            <numerusform>%n個のキー…</numerusform>
        </translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>適用</translation>
    </message>
    <message>
        <source>This key is here more than once. Only its last value counts.</source>
        <translation>このキーは重複しています。最後の値だけが有効です。</translation>
    </message>
</context>
<context>
    <name>pw::TargetBar</name>
    <message>
        <source>Export only</source>
        <translation>エクスポートのみ</translation>
    </message>
    <message>
        <source>Helm release</source>
        <translation>Helmリリース</translation>
    </message>
    <message>
        <source>AKS extension</source>
        <translation>AKS拡張機能</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>ターゲット</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>バージョン</translation>
    </message>
    <message>
        <source>newest</source>
        <translation>最新</translation>
    </message>
    <message>
        <source>Namespace</source>
        <translation>Namespace</translation>
    </message>
    <message>
        <source>Release</source>
        <translation>リリース</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>チャート</translation>
    </message>
    <message>
        <source>A folder, an archive, or a reference that Helm can pull.</source>
        <translation>フォルダー、アーカイブ、またはHelmが取得できる参照です。</translation>
    </message>
    <message>
        <source>Change the chart</source>
        <translation>チャートを変更</translation>
    </message>
    <message>
        <source>Deploy as</source>
        <translation>デプロイ方法</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>参照…</translation>
    </message>
    <message>
        <source>Charts (Chart.yaml *.tgz)</source>
        <translation>チャート (Chart.yaml *.tgz)</translation>
    </message>
</context>
<context>
    <name>pw::TaskRunner</name>
    <message>
        <source>Stopping…</source>
        <translation>停止中…</translation>
    </message>
</context>
<context>
    <name>pw::TaskView</name>
    <message>
        <source>Log</source>
        <translation>ログ</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>処理中</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>再試行</translation>
    </message>
</context>
<context>
    <name>pw::TextField</name>
    <message>
        <source>Common values</source>
        <translation>よく使う値</translation>
    </message>
</context>
<context>
    <name>pw::ToolsStep</name>
    <message>
        <source>Tool</source>
        <translation>ツール</translation>
    </message>
    <message>
        <source>Used for</source>
        <translation>用途</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状態</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>ツール</translation>
    </message>
    <message>
        <source>&amp;Provider, if you know it</source>
        <translation>プロバイダー(わかる場合)(&amp;P)</translation>
    </message>
    <message>
        <source>Look again</source>
        <translation>再検索</translation>
    </message>
    <message>
        <source>Sign in if your Anyscale cloud was made in Azure: then clouds, clusters and identities are picked from lists.</source>
        <translation>AnyscaleクラウドをAzureで作成した場合はサインインしてください。クラウド、クラスター、認証IDを一覧から選べます。</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>検出済み</translation>
    </message>
    <message>
        <source>Needed</source>
        <translation>必要</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>任意</translation>
    </message>
    <message>
        <source>How to get it</source>
        <translation>入手方法</translation>
    </message>
    <message>
        <source>Found, but no sign-in</source>
        <translation>検出済み(未サインイン)</translation>
    </message>
    <message>
        <source>Without %1 you can still go on, and export a folder at the end.</source>
        <translation>%1がなくても続行でき、最後にフォルダーをエクスポートできます。</translation>
    </message>
</context>
<context>
    <name>pw::TopBar</name>
    <message>
        <source>Environment</source>
        <translation>環境</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>プラン</translation>
    </message>
    <message>
        <source>Protected</source>
        <translation>保護中</translation>
    </message>
    <message>
        <source>No cluster</source>
        <translation>クラスターなし</translation>
    </message>
    <message>
        <source>Context %1</source>
        <translation>コンテキスト%1</translation>
    </message>
    <message numerus="yes">
        <source>%n --set flag(s)</source>
        <translation>
            <numerusform>--setフラグ%n個</numerusform>
        </translation>
    </message>
    <message>
        <source>rendered by Helm</source>
        <translation>Helmでレンダリング</translation>
    </message>
    <message>
        <source>rules of %1</source>
        <translation>%1のルール</translation>
    </message>
    <message>
        <source>Chart %1 (assumed)</source>
        <translation>チャート%1(推定)</translation>
    </message>
    <message>
        <source>Chart %1</source>
        <translation>チャート%1</translation>
    </message>
    <message>
        <source>Change the chart</source>
        <translation>チャートを変更</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) changed</source>
        <translation>
            <numerusform>%n個のファイルに変更あり</numerusform>
        </translation>
    </message>
    <message>
        <source>Compare with a commit</source>
        <translation>コミットと比較</translation>
    </message>
</context>
<context>
    <name>pw::Tour</name>
    <message>
        <source>Next</source>
        <translation>次へ</translation>
    </message>
    <message>
        <source>End the tour</source>
        <translation>ツアーを終了</translation>
    </message>
    <message>
        <source>This sample is yours to break: nothing is contacted. The Overview says what is wrong and what to do next.</source>
        <translation>このサンプルはどこにも接続しないので、自由に試せます。「概要」に問題点と次にすべきことが表示されます。</translation>
    </message>
    <message>
        <source>Raise a type&apos;s CPU and watch its fit. The YAML follows, and keeps its comments.</source>
        <translation>タイプのCPUを増やして、適合の変化を見てみましょう。YAMLはコメントを保ったまま追従します。</translation>
    </message>
    <message>
        <source>This is the pod that the patches make. Choose an effect to see its lines.</source>
        <translation>これがパッチ適用後のPodです。効果を選択すると、該当する行が表示されます。</translation>
    </message>
    <message>
        <source>Fit is judged against these pools. Import them from a cluster, or describe them here.</source>
        <translation>適合はこれらのプールに対して判定されます。クラスターからインポートするか、ここで定義してください。</translation>
    </message>
    <message>
        <source>A plan shows what would change before anything does. F1 opens the manual for any page.</source>
        <translation>プランは、実行前に変更内容を示します。どのページでもF1でマニュアルが開きます。</translation>
    </message>
    <message>
        <source>Tour: %1 of %2</source>
        <translation>ツアー: %1/%2</translation>
    </message>
    <message>
        <source>Each job is tried on each environment. Choose one to see where its pods would land.</source>
        <translation>各ジョブを各環境で試します。1つ選ぶと、Podの配置先が分かります。</translation>
    </message>
</context>
<context>
    <name>pw::Tr</name>
    <message>
        <source>No problems found.</source>
        <translation>問題は見つかりませんでした。</translation>
    </message>
    <message>
        <source>Errors: %1. Warnings: %2.</source>
        <translation>エラー: %1件。警告: %2件。</translation>
    </message>
    <message>
        <source>--fix needs real files.</source>
        <translation>--fixには実際のファイルが必要です。</translation>
    </message>
    <message>
        <source>Name them with -f FILE.</source>
        <translation>-f FILEで指定してください。</translation>
    </message>
    <message>
        <source>%1: fixed: %2 [%3]</source>
        <translation>%1: 修正済み: %2 [%3]</translation>
    </message>
    <message>
        <source>Each finding names one of these rules. [Checks](checks.md) says how to fix or silence it.</source>
        <translation>各指摘には次のいずれかのルールが示されます。修正や抑制の方法は[チェック](checks.md)を参照してください。</translation>
    </message>
    <message>
        <source>| Rule | Why |</source>
        <translation>| ルール | 理由 |</translation>
    </message>
    <message>
        <source>Apply every certain fix to the files, then check again.</source>
        <translation>確実な修正をすべてファイルに適用し、再チェックします。</translation>
    </message>
    <message>
        <source>Fail on warnings too.</source>
        <translation>警告も失敗として扱います。</translation>
    </message>
    <message>
        <source>Explain every rule of check.</source>
        <translation>checkのすべてのルールを説明します。</translation>
    </message>
    <message>
        <source>Output format: %1.</source>
        <translation>出力形式: %1。</translation>
    </message>
    <message>
        <source>Print tokens and keys instead of masking them.</source>
        <translation>トークンとキーをマスクせずに出力します。</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>このヘルプを表示します。</translation>
    </message>
    <message>
        <source>Usage: podwright-cli COMMAND [options]</source>
        <translation>使い方: podwright-cli COMMAND [オプション]</translation>
    </message>
    <message>
        <source>podwright-cli COMMAND --help lists a command&apos;s options.</source>
        <translation>コマンドのオプションはpodwright-cli COMMAND --helpで確認できます。</translation>
    </message>
    <message>
        <source>%1 needs one of: %2.</source>
        <translation>%1には次のいずれかが必要です: %2。</translation>
    </message>
    <message>
        <source>There is no command “%1”.</source>
        <translation>コマンド「%1」はありません。</translation>
    </message>
    <message>
        <source>podwright-cli --help lists them.</source>
        <translation>podwright-cli --helpで一覧を確認できます。</translation>
    </message>
    <message>
        <source>Did you mean %1?</source>
        <translation>%1の誤りではありませんか？</translation>
    </message>
    <message>
        <source>See podwright-cli %1 --help.</source>
        <translation>podwright-cli %1 --helpを参照してください。</translation>
    </message>
    <message>
        <source>Usage: %1 [options]</source>
        <translation>使い方: %1 [オプション]</translation>
    </message>
    <message>
        <source>Usage: %1 [options].</source>
        <translation>使い方: %1 [オプション]。</translation>
    </message>
    <message>
        <source>Name a values file with -f FILE.</source>
        <translation>-f FILEで値ファイルを指定してください。</translation>
    </message>
    <message>
        <source>--%1 needs one of: %2.</source>
        <translation>--%1には次のいずれかが必要です: %2。</translation>
    </message>
    <message>
        <source>warning: Secrets are masked in this export. Add --show-secrets to deploy from it.</source>
        <translation>警告: このエクスポートでは機密情報がマスクされています。デプロイに使うには--show-secretsを付けてください。</translation>
    </message>
    <message>
        <source>Turn flat 0.x values into nested 1.x values.</source>
        <translation>0.xのフラット形式の値を1.xのネスト形式に変換します。</translation>
    </message>
    <message>
        <source>Standard input cannot be edited in place.</source>
        <translation>標準入力は直接編集できません。</translation>
    </message>
    <message>
        <source>Name a file.</source>
        <translation>ファイルを指定してください。</translation>
    </message>
    <message>
        <source>note: The value is shared through the anchor &amp;%1. Only the named path has changed; the other places keep their values.</source>
        <translation>注: この値はアンカー&amp;%1で共有されています。指定したパスだけを変更し、ほかの箇所の値は変えていません。</translation>
    </message>
    <message>
        <source>Nothing to set.</source>
        <translation>設定するものがありません。</translation>
    </message>
    <message>
        <source>Add PATH=VALUE after the file.</source>
        <translation>ファイルの後にPATH=VALUEを指定してください。</translation>
    </message>
    <message>
        <source>note: %1 is not in the file.</source>
        <translation>注: %1はファイルにありません。</translation>
    </message>
    <message>
        <source>Change values in a file, keeping the rest of its text.</source>
        <translation>ほかのテキストを保ったまま、ファイルの値を変更します。</translation>
    </message>
    <message>
        <source>Remove keys from a file, keeping the rest of its text.</source>
        <translation>ほかのテキストを保ったまま、ファイルからキーを削除します。</translation>
    </message>
    <message>
        <source>A values file; - is standard input. Later files win.</source>
        <translation>値ファイル。-は標準入力です。後のファイルが優先されます。</translation>
    </message>
    <message>
        <source>Set values as Helm does.</source>
        <translation>Helmと同じ方法で値を設定します。</translation>
    </message>
    <message>
        <source>Set values that stay text.</source>
        <translation>値を文字列のまま設定します。</translation>
    </message>
    <message>
        <source>Set values written as JSON.</source>
        <translation>JSONで書いた値を設定します。</translation>
    </message>
    <message>
        <source>Set one text value, with no escapes.</source>
        <translation>1つの文字列値をエスケープなしで設定します。</translation>
    </message>
    <message>
        <source>A project file. Its values files come before those of -f.</source>
        <translation>プロジェクトファイル。その値ファイルは-fのものより先に読み込まれます。</translation>
    </message>
    <message>
        <source>The chart&apos;s version. 1.8.0 unless the values are flat.</source>
        <translation>チャートのバージョン。値がフラット形式でなければ1.8.0です。</translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation>警告: %1</translation>
    </message>
    <message>
        <source>No node pools are known.</source>
        <translation>ノードプールの情報がありません。</translation>
    </message>
    <message>
        <source>Give --nodes FILE, or a project that has pools.</source>
        <translation>--nodes FILEか、プールを含むプロジェクトを指定してください。</translation>
    </message>
    <message>
        <source>note: %1</source>
        <translation>注: %1</translation>
    </message>
    <message>
        <source>%1 per node.</source>
        <translation>ノードあたり%1個。</translation>
    </message>
    <message>
        <source>no. %1</source>
        <translation>不可。%1</translation>
    </message>
    <message>
        <source>Uncertain: %1</source>
        <translation>不確実: %1</translation>
    </message>
    <message>
        <source>--pod needs --nodes FILE.</source>
        <translation>--podには--nodes FILEが必要です。</translation>
    </message>
    <message>
        <source>fits.</source>
        <translation>収まります。</translation>
    </message>
    <message>
        <source>Pending %1: %2</source>
        <translation>Pending %1: %2</translation>
    </message>
    <message>
        <source>Lost: %1</source>
        <translation>消失: %1</translation>
    </message>
    <message>
        <source>--workload FILE is needed.</source>
        <translation>--workload FILEが必要です。</translation>
    </message>
    <message>
        <source>%1 is empty.</source>
        <translation>%1が空です。</translation>
    </message>
    <message>
        <source>Give Kubernetes manifests or an Anyscale compute config.</source>
        <translation>KubernetesのマニフェストまたはAnyscaleのコンピュート設定を指定してください。</translation>
    </message>
    <message>
        <source>--export needs --pool with a pool&apos;s name.</source>
        <translation>--exportには、--poolでのプール名の指定が必要です。</translation>
    </message>
    <message>
        <source>Try this Pod manifest on each node instead.</source>
        <translation>代わりにこのPodマニフェストを各ノードで試します。</translation>
    </message>
    <message>
        <source>Manifests, or an Anyscale compute config.</source>
        <translation>マニフェスト、またはAnyscaleのコンピュート設定。</translation>
    </message>
    <message>
        <source>Place a compute config&apos;s max_nodes instead of its min_nodes.</source>
        <translation>コンピュート設定のmin_nodesではなくmax_nodesを配置します。</translation>
    </message>
    <message>
        <source>Let this node fail.</source>
        <translation>このノードに障害を起こします。</translation>
    </message>
    <message>
        <source>Let every node in this zone fail.</source>
        <translation>このゾーンの全ノードに障害を起こします。</translation>
    </message>
    <message>
        <source>Set a pool&apos;s node count.</source>
        <translation>プールのノード数を設定します。</translation>
    </message>
    <message>
        <source>Delete this pool.</source>
        <translation>このプールを削除します。</translation>
    </message>
    <message>
        <source>One of: %1.</source>
        <translation>次のいずれか: %1。</translation>
    </message>
    <message>
        <source>Say which instance types fit which node pools.</source>
        <translation>どのインスタンスタイプがどのノードプールに収まるかを示します。</translation>
    </message>
    <message>
        <source>Place a workload, then fail, scale or delete nodes.</source>
        <translation>ワークロードを配置し、ノードの障害、スケール、削除を試します。</translation>
    </message>
    <message>
        <source>Skipped operations: %1. --skipped says why.</source>
        <translation>スキップされた操作: %1個。理由は--skippedで確認できます。</translation>
    </message>
    <message>
        <source>The object before patching is a model: the operator is closed source.</source>
        <translation>オペレーターのソースは非公開のため、パッチ適用前のオブジェクトはモデルです。</translation>
    </message>
    <message>
        <source>--instance-type is needed.</source>
        <translation>--instance-typeが必要です。</translation>
    </message>
    <message>
        <source>podwright-cli render lists the types.</source>
        <translation>タイプの一覧はpodwright-cli renderで確認できます。</translation>
    </message>
    <message>
        <source>--canary-weight needs a whole number from 0 to 100.</source>
        <translation>--canary-weightには0～100の整数を指定してください。</translation>
    </message>
    <message>
        <source>Also list the skipped operations, with the reason.</source>
        <translation>スキップされた操作も理由とともに表示します。</translation>
    </message>
    <message>
        <source>The instance type&apos;s name.</source>
        <translation>インスタンスタイプの名前。</translation>
    </message>
    <message>
        <source>on-demand (the default) or spot.</source>
        <translation>on-demand(デフォルト)またはspot。</translation>
    </message>
    <message>
        <source>head (the default) or worker.</source>
        <translation>head(デフォルト)またはworker。</translation>
    </message>
    <message>
        <source>The zone that the workload is pinned to.</source>
        <translation>ワークロードを固定するゾーン。</translation>
    </message>
    <message>
        <source>A workload&apos;s advanced configuration: JSON, comments allowed, or YAML.</source>
        <translation>ワークロードの詳細設定。JSON(コメント可)またはYAML。</translation>
    </message>
    <message>
        <source>The canary&apos;s share in percent; 20 by default.</source>
        <translation>カナリアの比率(パーセント)。デフォルトは20です。</translation>
    </message>
    <message>
        <source>Apply this JSON Patch instead of the values&apos; patches.</source>
        <translation>値のパッチの代わりに、このJSON Patchを適用します。</translation>
    </message>
    <message>
        <source>Show a patched Ray pod.</source>
        <translation>パッチ適用後のRayのPodを表示します。</translation>
    </message>
    <message>
        <source>Show a patched Ingress.</source>
        <translation>パッチ適用後のIngressを表示します。</translation>
    </message>
    <message>
        <source>Show the patched Service.</source>
        <translation>パッチ適用後のServiceを表示します。</translation>
    </message>
    <message>
        <source>Show the patched HTTPRoute.</source>
        <translation>パッチ適用後のHTTPRouteを表示します。</translation>
    </message>
    <message>
        <source>Patch any manifest.</source>
        <translation>任意のマニフェストにパッチを適用します。</translation>
    </message>
    <message>
        <source>Print the chart&apos;s instance types and patches.</source>
        <translation>チャートのインスタンスタイプとパッチを出力します。</translation>
    </message>
    <message>
        <source>Print a JSON Schema of the values, for editors.</source>
        <translation>エディター用に値のJSONスキーマを出力します。</translation>
    </message>
    <message>
        <source>The chart&apos;s version; 1.8.0 by default.</source>
        <translation>チャートのバージョン。デフォルトは1.8.0です。</translation>
    </message>
    <message>
        <source>The output could not be written.</source>
        <translation>出力を書き込めませんでした。</translation>
    </message>
    <message>
        <source>Edit, check and preview values for the Anyscale operator&apos;s Helm chart.</source>
        <translation>AnyscaleオペレーターのHelmチャートの値を編集、チェック、プレビューします。</translation>
    </message>
    <message>
        <source>Values files in the order of their layers, or a project file.</source>
        <translation>重ねる順に並べた値ファイル、またはプロジェクトファイル。</translation>
    </message>
    <message>
        <source>Close every bracket and quote.</source>
        <translation>括弧と引用符をすべて閉じてください。</translation>
    </message>
    <message>
        <source>A comma is probably missing before this point.</source>
        <translation>この位置の前にカンマが抜けている可能性があります。</translation>
    </message>
    <message>
        <source>Remove the last comma before this bracket.</source>
        <translation>この括弧の直前のカンマを削除してください。</translation>
    </message>
    <message>
        <source>Put keys and text in straight double quotes.</source>
        <translation>キーと文字列は半角の二重引用符で囲んでください。</translation>
    </message>
    <message>
        <source>a number is out of range</source>
        <translation>数値が範囲外です</translation>
    </message>
    <message>
        <source>This is not valid JSON: %1.</source>
        <translation>有効なJSONではありません: %1。</translation>
    </message>
    <message>
        <source>The file is larger than the limit of %1 MiB.</source>
        <translation>ファイルが上限の%1 MiBを超えています。</translation>
    </message>
    <message>
        <source>Check that it is the right file, or split it.</source>
        <translation>正しいファイルか確認するか、分割してください。</translation>
    </message>
    <message>
        <source>The nesting is deeper than the limit of %1 levels.</source>
        <translation>ネストが上限の%1階層を超えています。</translation>
    </message>
    <message>
        <source>Look for brackets that are never closed.</source>
        <translation>閉じていない括弧がないか確認してください。</translation>
    </message>
    <message>
        <source>Aliases expand to more than the limit of %1 values.</source>
        <translation>エイリアスの展開結果が上限の%1個の値を超えています。</translation>
    </message>
    <message>
        <source>Look for aliases to anchors that hold aliases themselves.</source>
        <translation>エイリアスを含むアンカーへのエイリアスがないか確認してください。</translation>
    </message>
    <message>
        <source>The file holds more than the limit of %1 keys and values.</source>
        <translation>ファイル内のキーと値が上限の%1個を超えています。</translation>
    </message>
    <message>
        <source>chart default</source>
        <translation>チャートのデフォルト</translation>
    </message>
    <message>
        <source>Write a number with an optional suffix, such as 4, 500m or 16Gi.</source>
        <translation>4、500m、16Giのように、数値と任意の接尾辞で書いてください。</translation>
    </message>
    <message>
        <source>Use %1 or %2.</source>
        <translation>%1または%2を使ってください。</translation>
    </message>
    <message>
        <source>Use %1.</source>
        <translation>%1を使ってください。</translation>
    </message>
    <message>
        <source>%1 is not a quantity.</source>
        <translation>%1は数量の形式ではありません。</translation>
    </message>
    <message>
        <source>The quote on line %1 is never closed.</source>
        <translation>%1行目の引用符が閉じられていません。</translation>
    </message>
    <message>
        <source>Paste the whole command.</source>
        <translation>コマンド全体を貼り付けてください。</translation>
    </message>
    <message>
        <source>a boolean</source>
        <translation>真偽値</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>数値</translation>
    </message>
    <message>
        <source>text</source>
        <translation>文字列</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>リスト</translation>
    </message>
    <message>
        <source>a map</source>
        <translation>マップ</translation>
    </message>
    <message>
        <source>null</source>
        <translation>null</translation>
    </message>
    <message>
        <source>These are flat values, so they are read as chart 0.9.2 reads them. 1.x charts ignore flat keys. Name the chart version, or migrate the file.</source>
        <translation>フラット形式の値のため、チャート0.9.2と同じ方法で読み込みます。1.xのチャートはフラット形式のキーを無視します。チャートのバージョンを指定するか、ファイルを移行してください。</translation>
    </message>
    <message>
        <source>There is no instance type “%1”.</source>
        <translation>インスタンスタイプ「%1」はありません。</translation>
    </message>
    <message>
        <source>These values have none.</source>
        <translation>この値には1つもありません。</translation>
    </message>
    <message>
        <source>Use one of: %1.</source>
        <translation>次のいずれかを使ってください: %1。</translation>
    </message>
    <message>
        <source>Spot nodes</source>
        <translation>スポットノード</translation>
    </message>
    <message>
        <source>On-demand nodes</source>
        <translation>オンデマンドノード</translation>
    </message>
    <message>
        <source>AWS credentials</source>
        <translation>AWSの認証情報</translation>
    </message>
    <message>
        <source>Every market</source>
        <translation>すべての購入オプション</translation>
    </message>
    <message>
        <source>Spot tolerations</source>
        <translation>スポットのToleration</translation>
    </message>
    <message>
        <source>Accelerator tolerations</source>
        <translation>アクセラレーターのToleration</translation>
    </message>
    <message>
        <source>Image pull secrets</source>
        <translation>イメージ取得用Secret</translation>
    </message>
    <message>
        <source>Path-style S3</source>
        <translation>パス形式のS3</translation>
    </message>
    <message>
        <source>Google credentials</source>
        <translation>Googleの認証情報</translation>
    </message>
    <message>
        <source>Process tracing</source>
        <translation>プロセストレース</translation>
    </message>
    <message>
        <source>Service account</source>
        <translation>サービスアカウント</translation>
    </message>
    <message>
        <source>Azure workload identity</source>
        <translation>AzureワークロードID</translation>
    </message>
    <message>
        <source>Zone selector</source>
        <translation>ゾーンセレクター</translation>
    </message>
    <message>
        <source>Keep CPU pods off GPU nodes</source>
        <translation>CPUのPodをGPUノードから除外</translation>
    </message>
    <message>
        <source>Nodes with %1</source>
        <translation>%1搭載ノード</translation>
    </message>
    <message>
        <source>Instance type %1</source>
        <translation>インスタンスタイプ%1</translation>
    </message>
    <message>
        <source>Ingress address</source>
        <translation>Ingressのアドレス</translation>
    </message>
    <message>
        <source>Ingress class</source>
        <translation>Ingressクラス</translation>
    </message>
    <message>
        <source>%1 is empty or null, which deletes a section that the chart reads.</source>
        <translation>%1が空またはnullのため、チャートが読み取るセクションが削除されます。</translation>
    </message>
    <message>
        <source>Remove the key, or write {} after it.</source>
        <translation>キーを削除するか、後ろに{}と書いてください。</translation>
    </message>
    <message>
        <source>%1 is not set. %2</source>
        <translation>%1が設定されていません。%2</translation>
    </message>
    <message>
        <source>Set it here, or supply it from another values file or with --set %1=….</source>
        <translation>ここで設定するか、別の値ファイルまたは--set %1=…で指定してください。</translation>
    </message>
    <message>
        <source>%1 is null, which the chart refuses.</source>
        <translation>%1がnullのため、チャートに拒否されます。</translation>
    </message>
    <message>
        <source>Give it a value, or remove the key.</source>
        <translation>値を指定するか、キーを削除してください。</translation>
    </message>
    <message>
        <source>Write it as text, in quotes.</source>
        <translation>引用符で囲み、文字列として書いてください。</translation>
    </message>
    <message>
        <source>Start each item with a dash and a space.</source>
        <translation>各項目をハイフンとスペースで始めてください。</translation>
    </message>
    <message>
        <source>Write key: value lines below it.</source>
        <translation>その下にkey: value形式の行を書いてください。</translation>
    </message>
    <message>
        <source>%1 is %2, but the chart needs %3.</source>
        <translation>%1は%2ですが、チャートには%3が必要です。</translation>
    </message>
    <message>
        <source>%1 ends in a slash, which the chart refuses.</source>
        <translation>%1の末尾がスラッシュのため、チャートに拒否されます。</translation>
    </message>
    <message>
        <source>Remove the slash.</source>
        <translation>スラッシュを削除してください。</translation>
    </message>
    <message>
        <source>The chart needs it to create the credentials Secret.</source>
        <translation>チャートが認証情報のSecretを作成するために必要です。</translation>
    </message>
    <message>
        <source>The chart does not install without the cloud resource&apos;s ID.</source>
        <translation>クラウドリソースのIDがないと、チャートをインストールできません。</translation>
    </message>
    <message>
        <source>On AWS the chart needs it unless a CLI token is set.</source>
        <translation>AWSでは、CLIトークンを設定しない限り必要です。</translation>
    </message>
    <message>
        <source>The chart needs it to mount Google credentials.</source>
        <translation>チャートがGoogleの認証情報をマウントするために必要です。</translation>
    </message>
    <message>
        <source>Every pull secret needs a name.</source>
        <translation>イメージ取得用Secretにはそれぞれ名前が必要です。</translation>
    </message>
    <message>
        <source>The chart needs it to create the pull secret.</source>
        <translation>チャートがイメージ取得用Secretを作成するために必要です。</translation>
    </message>
    <message>
        <source>The chart needs both of its images.</source>
        <translation>チャートには両方のイメージが必要です。</translation>
    </message>
    <message>
        <source>This chart needs it on every provider unless a CLI token is set.</source>
        <translation>このチャートでは、CLIトークンを設定しない限り、どのプロバイダーでも必要です。</translation>
    </message>
    <message>
        <source>The chart needs it to mount AWS credentials.</source>
        <translation>チャートがAWSの認証情報をマウントするために必要です。</translation>
    </message>
    <message>
        <source>Ray does not know the accelerator “%1” of %2, so tasks cannot ask for it by name.</source>
        <translation>%2のアクセラレーター「%1」をRayは認識しないため、タスクから名前で要求できません。</translation>
    </message>
    <message>
        <source>The chart has no node label for %1 on %2, so pods of %3 can land on any GPU. Add its label value under %4, or give the type a node selector.</source>
        <translation>チャートには%2での%1のノードラベルがないため、%3のPodはどのGPUにも配置されえます。%4にラベル値を追加するか、タイプにノードセレクターを設定してください。</translation>
    </message>
    <message>
        <source>%1 asks for TPUs, which only GKE has. Remove it on %2.</source>
        <translation>%1はTPUを要求しますが、TPUはGKEにしかありません。%2では削除してください。</translation>
    </message>
    <message>
        <source>GKE needs TPU pods to select both %1 and %2. Add them to the node selector of %3.</source>
        <translation>GKEでは、TPUのPodが%1と%2の両方を選択する必要があります。%3のノードセレクターに追加してください。</translation>
    </message>
    <message>
        <source>“%1” is not a TPU topology. Write one such as 2x2 or 2x2x4.</source>
        <translation>「%1」はTPUトポロジーではありません。2x2や2x2x4のように書いてください。</translation>
    </message>
    <message>
        <source>%1 has %2 but names no accelerator, so its pods get neither the accelerator&apos;s node selector nor its toleration. Add accelerators to its resources.</source>
        <translation>%1には%2がありますが、アクセラレーターの指定がないため、PodにアクセラレーターのノードセレクターもTolerationも付きません。resourcesにacceleratorsを追加してください。</translation>
    </message>
    <message>
        <source>%1 names the accelerator %2 but has no %3 count, so its pods get no such device. Add it to the resources.</source>
        <translation>%1はアクセラレーター%2を指定していますが、%3の数がないため、Podにデバイスが割り当てられません。resourcesに追加してください。</translation>
    </message>
    <message>
        <source>With %1 off, GPU pods get no accelerator selector at all, not even from nodeSelectors.additional. Turn it on, or give each GPU type a node selector.</source>
        <translation>%1がオフの場合、nodeSelectors.additionalによるものも含め、GPUのPodにアクセラレーターセレクターは一切付きません。オンにするか、各GPUタイプにノードセレクターを設定してください。</translation>
    </message>
    <message>
        <source>No node can have the label value “%1”. %2</source>
        <translation>ノードはラベル値「%1」を持てません。%2</translation>
    </message>
    <message>
        <source>%1 stays %2</source>
        <translation>%1は%2のまま</translation>
    </message>
    <message>
        <source>The additional %1 loses to the default of the same name: %2. Change it under %3, or give it another name.</source>
        <translation>追加の%1より同名のデフォルトが優先されます(%2)。%3で変更するか、別の名前にしてください。</translation>
    </message>
    <message>
        <source>%1 is {}, which removes nothing: maps are merged with the chart&apos;s. Set each unwanted entry to null, or turn enableDefaults off.</source>
        <translation>%1は{}ですが、マップはチャートのものとマージされるため、何も削除されません。不要なエントリをそれぞれnullにするか、enableDefaultsをオフにしてください。</translation>
    </message>
    <message numerus="yes">
        <source>%1 replaces the chart&apos;s list, and so drops %n default item(s). To add to the list, use %2.</source>
        <translation>
            <numerusform>%1はチャートのリストを置き換えるため、デフォルトの%n項目が失われます。リストに追加するには%2を使ってください。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 replaces the spot and on-demand patches for %2: pods then run only on nodes labelled karpenter.sh/capacity-type. Turn it off unless Karpenter makes the nodes.</source>
        <translation>%1は%2のスポットとオンデマンドのパッチを置き換えるため、Podはkarpenter.sh/capacity-typeラベルのあるノードでしか実行されません。ノードをKarpenterで作成していない場合はオフにしてください。</translation>
    </message>
    <message>
        <source>%1 has no effect with these settings of marketType.enableDefaults and enableKarpenterSupport. Use marketType.additional, which always applies.</source>
        <translation>marketType.enableDefaultsとenableKarpenterSupportが現在の設定では、%1は効果がありません。常に適用されるmarketType.additionalを使ってください。</translation>
    </message>
    <message>
        <source>With the provider generic, the chart applies %1 twice. Use marketType.additional.</source>
        <translation>プロバイダーがgenericの場合、チャートは%1を2回適用します。marketType.additionalを使ってください。</translation>
    </message>
    <message>
        <source>%1 reaches the operator but not the Ray pods, which get it only from a 1.x chart on the provider aws. Set %2 for them with a patch.</source>
        <translation>%1はオペレーターには反映されますが、RayのPodには反映されません。反映されるのは、1.xチャートでプロバイダーがawsの場合だけです。パッチでPodに%2を設定してください。</translation>
    </message>
    <message>
        <source>Chart %1 ignores a toleration&apos;s operator and tolerationSeconds; pods of %2 get %3. Add it with a patch instead.</source>
        <translation>チャート%1はTolerationのoperatorとtolerationSecondsを無視するため、%2のPodには%3が付きます。代わりにパッチで追加してください。</translation>
    </message>
    <message>
        <source>%1 replaces the default type, but its pods still get the default&apos;s node selector and tolerations. Define the type in one place.</source>
        <translation>%1はデフォルトタイプを置き換えますが、PodにはデフォルトのノードセレクターとTolerationが引き続き付きます。タイプは1か所で定義してください。</translation>
    </message>
    <message>
        <source>Chart %1 ignores %2 on this provider. Use a 1.x chart.</source>
        <translation>チャート%1はこのプロバイダーでは%2を無視します。1.xのチャートを使ってください。</translation>
    </message>
    <message>
        <source>With %1 on, a node that runs a head pod cannot be drained. Turn it off before a cluster upgrade.</source>
        <translation>%1がオンの場合、ヘッドPodを実行中のノードはドレインできません。クラスターのアップグレード前にオフにしてください。</translation>
    </message>
    <message>
        <source>%1 has no effect while enableDefaults is off. Move these types to additional.</source>
        <translation>enableDefaultsがオフの間、%1は効果がありません。これらのタイプをadditionalに移動してください。</translation>
    </message>
    <message>
        <source>Correct the secret</source>
        <translation>機密情報を修正</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Helm reads the unquoted %1 as %2.</source>
        <translation>Helmは引用符のない%1を%2として読み込みます。</translation>
    </message>
    <message>
        <source>%1 is here twice. Helm keeps only this one, and all that line %2 says is lost. Merge the two.</source>
        <translation>%1が2回あります。Helmはこちらだけを残すため、%2行目の内容はすべて失われます。2つを統合してください。</translation>
    </message>
    <message>
        <source>Merge the two</source>
        <translation>2つを統合</translation>
    </message>
    <message numerus="yes">
        <source>Helm replaces lists instead of joining them, so %1 here drops %n item(s) from %2. Repeat them here if they are still wanted.</source>
        <translation>
            <numerusform>Helmはリストを連結せずに置き換えるため、ここの%1によって%2の%n項目が失われます。必要ならここにも記述してください。</numerusform>
        </translation>
    </message>
    <message>
        <source>Helm reads the unquoted key %1 as %2. Put it in quotes.</source>
        <translation>Helmは引用符のないキー%1を%2として読み込みます。引用符で囲んでください。</translation>
    </message>
    <message>
        <source>Quote the key</source>
        <translation>キーを引用符で囲む</translation>
    </message>
    <message>
        <source>The file is UTF-16, which Helm 4 cannot read. Save it as UTF-8.</source>
        <translation>ファイルがUTF-16のため、Helm 4では読み込めません。UTF-8で保存してください。</translation>
    </message>
    <message>
        <source>Convert to UTF-8</source>
        <translation>UTF-8に変換</translation>
    </message>
    <message>
        <source>Helm 4 lays this document over the first, but Helm 3 ignores it. Join the documents, or put them in separate files.</source>
        <translation>Helm 4はこのドキュメントを最初のものに重ねますが、Helm 3は無視します。ドキュメントを統合するか、別々のファイルに分けてください。</translation>
    </message>
    <message>
        <source>There is no worker pool. %1</source>
        <translation>ワーカープールがありません。%1</translation>
    </message>
    <message>
        <source>%1 fits no node pool, so its pods stay Pending. The nearest is %2. %3</source>
        <translation>%1はどのノードプールにも収まらないため、PodはPendingのままになります。最も近いのは%2です。%3</translation>
    </message>
    <message>
        <source>Or delete this default type.</source>
        <translation>または、このデフォルトタイプを削除してください。</translation>
    </message>
    <message>
        <source>%1 is not set, so the chart writes no identity, spot or GPU patches for any provider. Set it here, or supply it from another values file or with --set %1=….</source>
        <translation>%1が設定されていないため、チャートはどのプロバイダーのID、スポット、GPUのパッチも出力しません。ここで設定するか、別の値ファイルまたは--set %1=…で指定してください。</translation>
    </message>
    <message>
        <source>%1 is “%2”, which the chart does not know, so it drops the provider&apos;s identity, spot and GPU patches. Write %3.</source>
        <translation>%1の「%2」をチャートは認識しないため、プロバイダーのID、スポット、GPUのパッチが出力されません。%3と書いてください。</translation>
    </message>
    <message>
        <source> or </source>
        <translation>または</translation>
    </message>
    <message>
        <source>%1 is “%2”, but a cloud resource&apos;s ID starts with cldrsrc_. It is neither the cloud&apos;s ID nor an ARM ID.</source>
        <translation>%1は「%2」ですが、クラウドリソースのIDはcldrsrc_で始まります。クラウドのIDやARM IDとは別のものです。</translation>
    </message>
    <message>
        <source>On AWS it is a role&apos;s ARN: arn:aws:iam::ACCOUNT:role/NAME, with 12 digits for the account.</source>
        <translation>AWSではロールのARN(arn:aws:iam::ACCOUNT:role/NAME、アカウントは12桁)です。</translation>
    </message>
    <message>
        <source>On Google Cloud it is a service account&apos;s email: NAME@PROJECT.iam.gserviceaccount.com.</source>
        <translation>Google Cloudではサービスアカウントのメールアドレス(NAME@PROJECT.iam.gserviceaccount.com)です。</translation>
    </message>
    <message>
        <source>On Azure it is the managed identity&apos;s client ID, a GUID.</source>
        <translation>AzureではマネージドIDのクライアントID(GUID)です。</translation>
    </message>
    <message>
        <source>%1 cannot be “%2”. %3</source>
        <translation>%1に「%2」は指定できません。%3</translation>
    </message>
    <message>
        <source>With the provider generic, the operator signs in with %1, which is not set. Set it, or pass it with --set when you deploy.</source>
        <translation>プロバイダーがgenericの場合、オペレーターは%1でサインインしますが、設定されていません。設定するか、デプロイ時に--setで渡してください。</translation>
    </message>
    <message>
        <source>Neither %1 nor %2 is set, so the operator may have no way to sign in. %3</source>
        <translation>%1も%2も設定されていないため、オペレーターがサインインできない可能性があります。%3</translation>
    </message>
    <message>
        <source>%1 holds more than the token: white space, quotes or a prefix. Keep only the token itself.</source>
        <translation>%1に、空白、引用符、接頭辞などトークン以外のものが含まれています。トークンだけを残してください。</translation>
    </message>
    <message>
        <source>%1 is “%2”, which is not an AWS region such as us-west-2.</source>
        <translation>%1の「%2」は、us-west-2のようなAWSリージョンではありません。</translation>
    </message>
    <message>
        <source>%1 is “%2”, but it must be https:// and a host, with no path.</source>
        <translation>%1は「%2」ですが、パスを含めず、https://とホストだけにする必要があります。</translation>
    </message>
    <message>
        <source>%1 is “%2”, which is not Anyscale&apos;s.</source>
        <translation>%1の「%2」はAnyscaleのものではありません。</translation>
    </message>
    <message>
        <source>On AKS with Azure&apos;s control plane the operator needs %1 to sign in. Set it to %2.</source>
        <translation>AzureのコントロールプレーンとAKSの組み合わせでは、オペレーターのサインインに%1が必要です。%2に設定してください。</translation>
    </message>
    <message>
        <source>%1 is a scope and ends in /.default, as %2 does.</source>
        <translation>%1はスコープであり、%2のように/.defaultで終わります。</translation>
    </message>
    <message>
        <source>The audience is that of Azure&apos;s control plane, but %1 is not set, so the operator calls another one. Set it to %2.</source>
        <translation>オーディエンスはAzureのコントロールプレーンのものですが、%1が未設定のため、オペレーターは別のコントロールプレーンを呼び出します。%2に設定してください。</translation>
    </message>
    <message>
        <source>%1 has no effect while %2 is off. Turn that on too.</source>
        <translation>%2がオフの間、%1は効果がありません。そちらもオンにしてください。</translation>
    </message>
    <message>
        <source>Start the path with a slash.</source>
        <translation>パスはスラッシュで始めてください。</translation>
    </message>
    <message>
        <source>%1 is not base64. Encode the key file.</source>
        <translation>%1がbase64ではありません。キーファイルをエンコードしてください。</translation>
    </message>
    <message>
        <source>%1 is “%2”, but it must start with https:// or http://.</source>
        <translation>%1は「%2」ですが、https://またはhttp://で始まる必要があります。</translation>
    </message>
    <message>
        <source>%1 has no resources.%2. Every instance type needs CPU and memory.</source>
        <translation>%1にresources.%2がありません。どのインスタンスタイプにもCPUとメモリが必要です。</translation>
    </message>
    <message>
        <source>“%1” cannot be an instance type&apos;s name. %2</source>
        <translation>「%1」はインスタンスタイプの名前に使えません。%2</translation>
    </message>
    <message>
        <source>In %1, %2 belongs inside resources. Where it stands, the operator ignores it.</source>
        <translation>%1の%2はresourcesの中に置いてください。現在の位置ではオペレーターに無視されます。</translation>
    </message>
    <message>
        <source>An instance type has no field “%1”, so the operator ignores it in %2.</source>
        <translation>インスタンスタイプにフィールド「%1」はないため、%2ではオペレーターに無視されます。</translation>
    </message>
    <message>
        <source>Other pod settings need a patch.</source>
        <translation>ほかのPod設定にはパッチが必要です。</translation>
    </message>
    <message>
        <source>In %1, accelerators is %2, but it must be a list such as [T4].</source>
        <translation>%1のacceleratorsは%2ですが、[T4]のようなリストにする必要があります。</translation>
    </message>
    <message>
        <source>In %1, write %2 for %3, or Ray does not know of the device.</source>
        <translation>%1では%3を%2と書いてください。そうしないとRayがデバイスを認識しません。</translation>
    </message>
    <message>
        <source>In %1, the operator does not know the resource “%2”. Write %3.</source>
        <translation>%1のリソース「%2」をオペレーターは認識しません。%3と書いてください。</translation>
    </message>
    <message>
        <source>In %1, %2 belongs beside resources, not inside it.</source>
        <translation>%1の%2は、resourcesの中ではなく同じ階層に置いてください。</translation>
    </message>
    <message>
        <source>In %1, resources has no section “%2”. Write CPU and memory directly below it.</source>
        <translation>%1のresourcesにセクション「%2」は指定できません。CPUとmemoryを直下に書いてください。</translation>
    </message>
    <message>
        <source>%1 of %2: %3</source>
        <translation>%2の%1: %3</translation>
    </message>
    <message>
        <source>%1 is too little. Give an amount above zero.</source>
        <translation>%1では少なすぎます。0より大きい量を指定してください。</translation>
    </message>
    <message>
        <source>%1 of %2 is %3, but it must be a whole number.</source>
        <translation>%2の%1は%3ですが、整数にする必要があります。</translation>
    </message>
    <message>
        <source>%1 is %2 cores. For thousandths of a core, write a lower-case m.</source>
        <translation>%1は%2コアです。1000分の1コア単位には小文字のmを使ってください。</translation>
    </message>
    <message>
        <source>“%1” is not allowed as a key. %2</source>
        <translation>「%1」はキーに使えません。%2</translation>
    </message>
    <message>
        <source>%1 is about %2, because m means thousandths of a byte. Use %3.</source>
        <translation>mは1000分の1バイトを意味するため、%1は約%2です。%3を使ってください。</translation>
    </message>
    <message>
        <source>%1 is only %2. Add a unit such as Gi.</source>
        <translation>%1はわずか%2です。Giなどの単位を付けてください。</translation>
    </message>
    <message>
        <source>memory of %1 is %2, too little for Ray and its sidecars. Check the unit.</source>
        <translation>%1のmemoryは%2で、Rayとサイドカーには少なすぎます。単位を確認してください。</translation>
    </message>
    <message>
        <source>Helm turns the unquoted %1 into “%2”, so pods of %3 select %4=%2. Put it in quotes.</source>
        <translation>Helmは引用符のない%1を「%2」に変換するため、%3のPodは%4=%2を選択します。引用符で囲んでください。</translation>
    </message>
    <message>
        <source>%1 has no value, so pods of %2 select nodes where that label is empty. Give it one, or remove it.</source>
        <translation>%1に値がないため、%2のPodはこのラベルが空のノードを選択します。値を指定するか、削除してください。</translation>
    </message>
    <message>
        <source>%1 is a node label of %2, but the provider is %3, so pods of %4 stay Pending. Use a label that your nodes have.</source>
        <translation>%1は%2のノードラベルですが、プロバイダーは%3のため、%4のPodはPendingのままになります。ノードにあるラベルを使ってください。</translation>
    </message>
    <message>
        <source>Nodes call this architecture %1, not %2, so pods of %3 stay Pending.</source>
        <translation>ノードではこのアーキテクチャを%2ではなく%1と表記するため、%3のPodはPendingのままになります。</translation>
    </message>
    <message>
        <source>The name %1 promises %2, but the type has %3. Users choose by name; %4 would be true.</source>
        <translation>名前%1は%2を示していますが、実際は%3です。ユーザーは名前で選びます。正しい名前は%4です。</translation>
    </message>
    <message>
        <source>The instance type %1 has nothing below it and is left out. Check the indentation.</source>
        <translation>インスタンスタイプ%1の下に何もないため、除外されます。インデントを確認してください。</translation>
    </message>
    <message>
        <source>There are no instance types, so workloads have none to choose. Add one, or keep the defaults.</source>
        <translation>インスタンスタイプがないため、ワークロードは何も選べません。追加するか、デフォルトを残してください。</translation>
    </message>
    <message>
        <source>%1 came with chart %2, so chart %3 ignores it. Upgrade the chart, or remove the key.</source>
        <translation>%1はチャート%2で追加されたため、チャート%3では無視されます。チャートをアップグレードするか、キーを削除してください。</translation>
    </message>
    <message>
        <source>The chart never reads %1, so it has no effect. It can be removed.</source>
        <translation>チャートは%1を読み取らないため、効果がありません。削除してかまいません。</translation>
    </message>
    <message>
        <source>Remove the key</source>
        <translation>キーを削除</translation>
    </message>
    <message>
        <source>This heading comes from helm get values. Helm ignores it.</source>
        <translation>これはhelm get valuesの見出しです。Helmは無視します。</translation>
    </message>
    <message>
        <source>Remove the heading</source>
        <translation>見出しを削除</translation>
    </message>
    <message>
        <source>Keys must match exactly, so Helm ignores %1. Write %2.</source>
        <translation>キーは完全に一致する必要があるため、Helmは%1を無視します。%2と書いてください。</translation>
    </message>
    <message>
        <source>Dots nest keys only in --set. In a file, %1 is one key, which Helm ignores. Write each part on a level of its own.</source>
        <translation>ドットでキーをネストできるのは--setだけです。ファイル内の%1は1つのキーとなり、Helmに無視されます。各部分を別々の階層に書いてください。</translation>
    </message>
    <message>
        <source>%1 is a key of the 1.x charts, so chart %2 ignores it.</source>
        <translation>%1は1.xチャートのキーのため、チャート%2では無視されます。</translation>
    </message>
    <message>
        <source>%1 is a key of the 0.x charts, so chart %2 ignores it.</source>
        <translation>%1は0.xチャートのキーのため、チャート%2では無視されます。</translation>
    </message>
    <message>
        <source>Here it is %1.</source>
        <translation>このチャートでは%1です。</translation>
    </message>
    <message>
        <source>Use the flat keys, or choose a 1.x chart.</source>
        <translation>フラット形式のキーを使うか、1.xのチャートを選択してください。</translation>
    </message>
    <message>
        <source>Migrate the file to nested keys.</source>
        <translation>ファイルをネスト形式のキーに移行してください。</translation>
    </message>
    <message>
        <source>Helm ignores %1 here. It belongs at %2; check the indentation.</source>
        <translation>この位置の%1はHelmに無視されます。正しい位置は%2です。インデントを確認してください。</translation>
    </message>
    <message>
        <source>Helm ignores %1 here. An instance type belongs under %2; check the indentation.</source>
        <translation>この位置の%1はHelmに無視されます。インスタンスタイプは%2の下に置きます。インデントを確認してください。</translation>
    </message>
    <message>
        <source>%1 is not a key of chart %2. Chart %3 may have added it.</source>
        <translation>%1はチャート%2のキーではありません。チャート%3で追加された可能性があります。</translation>
    </message>
    <message>
        <source>The chart has no key %1, so Helm ignores it.</source>
        <translation>チャートにキー%1はないため、Helmに無視されます。</translation>
    </message>
    <message>
        <source>Check its spelling and indentation, or remove it.</source>
        <translation>つづりとインデントを確認するか、削除してください。</translation>
    </message>
    <message>
        <source>%1 is “%2”, but it must be a bare host name or IP address, without scheme, port or path.</source>
        <translation>%1は「%2」ですが、スキーム、ポート、パスを含まないホスト名またはIPアドレスにする必要があります。</translation>
    </message>
    <message>
        <source>%1 is “%2”, which is not an IP address. A name goes in %3.</source>
        <translation>%1の「%2」はIPアドレスではありません。名前は%3に指定します。</translation>
    </message>
    <message>
        <source>Turn the gateway on</source>
        <translation>Gatewayをオンにする</translation>
    </message>
    <message>
        <source>The gateway is on, but %1 is not set, so routes attach to nothing. Name the Gateway object.</source>
        <translation>Gatewayはオンですが、%1が未設定のため、ルートの接続先がありません。Gatewayオブジェクトを指定してください。</translation>
    </message>
    <message>
        <source>The gateway is on, but neither %1 nor %2 is set. Give the address of its load balancer.</source>
        <translation>Gatewayはオンですが、%1も%2も設定されていません。ロードバランサーのアドレスを指定してください。</translation>
    </message>
    <message>
        <source>%1 installs NGINX and its load balancer, but traffic goes through the gateway. Turn one of them off.</source>
        <translation>%1はNGINXとそのロードバランサーをインストールしますが、トラフィックはGatewayを通ります。どちらかをオフにしてください。</translation>
    </message>
    <message>
        <source>%1 is %2, but the bundled NGINX serves the class %3, so it gets no Ingress. Remove the override, or turn %4 off.</source>
        <translation>%1は%2ですが、同梱のNGINXはクラス%3を担当するため、Ingressが割り当てられません。上書き設定を削除するか、%4をオフにしてください。</translation>
    </message>
    <message>
        <source>The operator ignores “%1” here; it reads %2. Check its spelling and indentation.</source>
        <translation>オペレーターはこの位置の「%1」を無視します。読み取るのは%2です。つづりとインデントを確認してください。</translation>
    </message>
    <message>
        <source>%1 is not a patch. Each has a kind, such as Pod, and its operations in a list under “patch”.</source>
        <translation>%1はパッチではありません。パッチには、Podなどのkindと、「patch」の下の操作のリストが必要です。</translation>
    </message>
    <message>
        <source>%1 has no kind, so it applies to nothing. Add one, such as kind: Pod.</source>
        <translation>%1にkindがないため、何にも適用されません。kind: Podのように追加してください。</translation>
    </message>
    <message>
        <source>The operator makes no objects of the kind “%1”, so the patch never applies. Use one of: %2.</source>
        <translation>オペレーターはkindが「%1」のオブジェクトを作成しないため、このパッチは適用されません。次のいずれかを使ってください: %2。</translation>
    </message>
    <message>
        <source>“patch” is %1, not a list of operations. Start each operation with a dash.</source>
        <translation>「patch」が操作のリストではなく%1です。各操作をハイフンで始めてください。</translation>
    </message>
    <message>
        <source>%1 has no operations, so it does nothing. List them under “patch”.</source>
        <translation>%1には操作がないため、何もしません。「patch」の下に列挙してください。</translation>
    </message>
    <message>
        <source>The slash in the key %1 splits the path, which then makes a map instead of the key. Write %2.</source>
        <translation>キー%1内のスラッシュでパスが分割され、キーではなくマップが作られます。%2と書いてください。</translation>
    </message>
    <message>
        <source>In %1, %2 is a list, so “%3” cannot follow it. Use a position from 0, or - to append.</source>
        <translation>%1の%2はリストのため、「%3」を続けることはできません。0からの位置を指定するか、末尾に追加するには-を使ってください。</translation>
    </message>
    <message>
        <source>%1 has no field “%2”, so Kubernetes drops %3.</source>
        <translation>%1にフィールド「%2」はないため、Kubernetesは%3を破棄します。</translation>
    </message>
    <message>
        <source>The operator patches pods, not Deployments: leave out /spec/template.</source>
        <translation>オペレーターがパッチを適用するのはDeploymentではなくPodです。/spec/templateは省いてください。</translation>
    </message>
    <message>
        <source>The path %1 is not a JSON pointer. Start it with a slash, and separate its parts with slashes.</source>
        <translation>パス%1はJSONポインターではありません。スラッシュで始め、各部分をスラッシュで区切ってください。</translation>
    </message>
    <message>
        <source>In %1, a slash inside a key must be written ~1. Write %2.</source>
        <translation>%1では、キー内のスラッシュを~1と書く必要があります。%2と書いてください。</translation>
    </message>
    <message>
        <source>In %1, a tilde must be followed by 1 for a slash or 0 for a tilde.</source>
        <translation>%1では、チルダの後に1(スラッシュ)または0(チルダ)が必要です。</translation>
    </message>
    <message>
        <source>The operator fills in variables only in an operation&apos;s value, not in %1.</source>
        <translation>オペレーターが変数を展開するのは操作のvalueだけで、%1では展開しません。</translation>
    </message>
    <message>
        <source>Nothing fills in {{%1}} here: only Ingress patches have variables. Write the value itself.</source>
        <translation>変数を使えるのはIngressのパッチだけのため、ここの{{%1}}は展開されません。値を直接書いてください。</translation>
    </message>
    <message>
        <source>{{%1}} is not a variable that the operator fills in. It knows .%2.</source>
        <translation>{{%1}}はオペレーターが展開する変数ではありません。使えるのは.%2です。</translation>
    </message>
    <message>
        <source>The %1 of %2 has no value, so it writes null. Add the value, and check its indentation.</source>
        <translation>%2の%1にvalueがないため、nullが書き込まれます。valueを追加し、インデントを確認してください。</translation>
    </message>
    <message>
        <source>Kubernetes needs only one of the nodeSelectorTerms to hold, and %1 has added one already. This term widens where pods run and defeats both. Use a node selector instead.</source>
        <translation>KubernetesではnodeSelectorTermsのどれか1つを満たせばよく、%1がすでに1つ追加しています。この条件はPodの配置先を広げ、どちらも無意味にします。代わりにノードセレクターを使ってください。</translation>
    </message>
    <message>
        <source>An add replaces all of %1, and so drops %2, which comes from %3. Add each entry by a path of its own, such as %4.</source>
        <translation>addは%1全体を置き換えるため、%3に由来する%2が失われます。%4のように、エントリごとのパスで追加してください。</translation>
    </message>
    <message>
        <source>the operator</source>
        <translation>オペレーター</translation>
    </message>
    <message>
        <source>This patch applies to every pod, so it also overwrites %1=%2, which comes from %3. Give it a selector, or use another label.</source>
        <translation>このパッチはすべてのPodに適用されるため、%3に由来する%1=%2も上書きします。セレクターを付けるか、別のラベルを使ってください。</translation>
    </message>
    <message>
        <source>This puts a container before Ray&apos;s, so later patches for container 0 change the wrong one. Append it with /spec/containers/-.</source>
        <translation>Rayのコンテナの前にコンテナを挿入するため、コンテナ0向けの後続のパッチが別のコンテナを変更してしまいます。/spec/containers/-で末尾に追加してください。</translation>
    </message>
    <message>
        <source>The chart adds SYS_PTRACE after your patches, so %1 cannot take it away. Set workloads.enableProcessTracing to false.</source>
        <translation>チャートはユーザーのパッチの後にSYS_PTRACEを追加するため、%1では取り除けません。workloads.enableProcessTracingをfalseにしてください。</translation>
    </message>
    <message>
        <source>This undoes what %1 writes at %2, wherever that applies. Later patches win: reorder them, or narrow this selector.</source>
        <translation>%1が%2に書き込む内容を、その適用先すべてで取り消します。後のパッチが優先されるため、順序を変えるか、このセレクターを絞ってください。</translation>
    </message>
    <message>
        <source>The patch fails on %1. %2</source>
        <translation>%1でパッチが失敗します。%2</translation>
    </message>
    <message>
        <source>In %1, at %2: %3</source>
        <translation>%1の%2: %3</translation>
    </message>
    <message>
        <source>Kubernetes refuses an Ingress whose kubernetes.io/ingress.class (%1) differs from its ingressClassName (%2). Set both, as networking.ingress.classNameOverride does.</source>
        <translation>Kubernetesは、kubernetes.io/ingress.class(%1)とingressClassName(%2)が異なるIngressを拒否します。networking.ingress.classNameOverrideと同様に、両方を設定してください。</translation>
    </message>
    <message>
        <source>%1 still holds the placeholder %2. Put in the real value.</source>
        <translation>%1にプレースホルダー%2が残っています。実際の値を入力してください。</translation>
    </message>
    <message>
        <source>%1 holds %2, but Helm expands no variables in values. Put in the value, or pass it with --set.</source>
        <translation>%1に%2がありますが、Helmは値の中の変数を展開しません。値を直接書くか、--setで渡してください。</translation>
    </message>
    <message>
        <source>123456789012 is the account of AWS&apos;s examples. Put in your own.</source>
        <translation>123456789012はAWSの例示用アカウントです。自分のアカウントを入力してください。</translation>
    </message>
    <message>
        <source>This is a non-breaking space, which YAML reads as part of the text. Replace it with an ordinary space.</source>
        <translation>これはノーブレークスペースで、YAMLは文字列の一部として読み込みます。通常のスペースに置き換えてください。</translation>
    </message>
    <message>
        <source>An invisible zero-width character stands here, and becomes part of the text. Delete it.</source>
        <translation>ここに見えないゼロ幅文字があり、文字列の一部になります。削除してください。</translation>
    </message>
    <message>
        <source>This long dash does not start a list item. Replace it with a hyphen.</source>
        <translation>この長いダッシュはリスト項目の開始になりません。ハイフンに置き換えてください。</translation>
    </message>
    <message>
        <source>Curly quotes do not quote in YAML; they become part of the text. Replace them with straight quotes.</source>
        <translation>曲がった引用符はYAMLでは引用符にならず、文字列の一部になります。半角の引用符に置き換えてください。</translation>
    </message>
    <message>
        <source>Replace pasted characters in this file</source>
        <translation>このファイルに混入した文字を置換</translation>
    </message>
    <message>
        <source>Indent with two spaces for each tab</source>
        <translation>タブをスペース2つに置換</translation>
    </message>
    <message>
        <source>Remove the empty key</source>
        <translation>空のキーを削除</translation>
    </message>
    <message>
        <source>The keys after it have lost their indentation: indent them below it.</source>
        <translation>後続のキーのインデントが失われています。このキーの下にインデントしてください。</translation>
    </message>
    <message>
        <source>global.region does not stand in for it.</source>
        <translation>global.regionは代わりになりません。</translation>
    </message>
    <message>
        <source>Set global.aws.region to %1</source>
        <translation>global.aws.regionを%1に設定</translation>
    </message>
    <message>
        <source>Change to %1</source>
        <translation>%1に変更</translation>
    </message>
    <message>
        <source>Rename to %1</source>
        <translation>名前を%1に変更</translation>
    </message>
    <message>
        <source>Move to %1</source>
        <translation>%1に移動</translation>
    </message>
    <message>
        <source>%1 is %2, but a selector is one line of text, such as anyscale.com/market-type in (SPOT).</source>
        <translation>%1は%2ですが、セレクターはanyscale.com/market-type in (SPOT)のような1行の文字列です。</translation>
    </message>
    <message>
        <source>YAML reads an unquoted ! as a tag, so this selector is empty and matches everything. Put it in quotes.</source>
        <translation>YAMLは引用符のない!をタグとして読むため、このセレクターは空になり、すべてに一致します。引用符で囲んでください。</translation>
    </message>
    <message>
        <source>The selector “%1” cannot be read. %2</source>
        <translation>セレクター「%1」を解釈できません。%2</translation>
    </message>
    <message>
        <source>“%1” excludes every %2. Exclude less, or remove the patch.</source>
        <translation>「%1」はすべての%2を除外します。除外を減らすか、パッチを削除してください。</translation>
    </message>
    <message>
        <source>No %1 meets all of “%2”. A comma means “and”; for “or”, list the values in one term or write two patches.</source>
        <translation>「%2」をすべて満たす%1はありません。カンマは「かつ」の意味です。「または」にするには、1つの条件に値を列挙するか、パッチを2つ書いてください。</translation>
    </message>
    <message>
        <source>Ignore %1 on this line</source>
        <translation>この行で%1を無視</translation>
    </message>
    <message>
        <source>With %1 null, Helm installs the bundled NGINX. Set ingress-nginx.enabled to false.</source>
        <translation>%1がnullの場合、Helmは同梱のNGINXをインストールします。ingress-nginx.enabledをfalseにしてください。</translation>
    </message>
    <message>
        <source>Set ingress-nginx.enabled to false</source>
        <translation>ingress-nginx.enabledをfalseに設定</translation>
    </message>
    <message>
        <source>%1 has nothing after it, which is null and deletes the chart&apos;s default. Remove the key, or write null if that is meant.</source>
        <translation>%1の後ろに何もないためnullとなり、チャートのデフォルトが削除されます。キーを削除するか、意図どおりならnullと書いてください。</translation>
    </message>
    <message>
        <source>%1 works as meant, but is %2. Write %3, without quotes.</source>
        <translation>%1は意図どおりに動作しますが、%2です。引用符なしで%3と書いてください。</translation>
    </message>
    <message>
        <source>%1 is the text “%2”, and any text switches it on. Write false, without quotes.</source>
        <translation>%1は文字列「%2」で、どんな文字列でもオンになります。引用符なしでfalseと書いてください。</translation>
    </message>
    <message>
        <source>%1 is %2, which switches it on whatever it says. Write true or false.</source>
        <translation>%1は%2のため、内容にかかわらずオンになります。trueまたはfalseと書いてください。</translation>
    </message>
    <message>
        <source>%1 is a section, and Helm refuses true or false there. Set ingress-nginx.enabled.</source>
        <translation>%1はセクションのため、Helmはtrueやfalseを拒否します。ingress-nginx.enabledを設定してください。</translation>
    </message>
    <message>
        <source>a single value</source>
        <translation>単一の値</translation>
    </message>
    <message>
        <source>Check its indentation, dashes and brackets.</source>
        <translation>インデント、ハイフン、括弧を確認してください。</translation>
    </message>
    <message>
        <source>%1 is %2, but it needs a whole number from %3 to %4.</source>
        <translation>%1は%2ですが、%3～%4の整数が必要です。</translation>
    </message>
    <message>
        <source>%1 is %2, which is not a duration. Write a number with s, m or h, such as 10m.</source>
        <translation>%1は%2で、期間の形式ではありません。10mのように、数値にs、m、hを付けて書いてください。</translation>
    </message>
    <message>
        <source>Helm reads the unquoted %1 as a number. Put it in quotes.</source>
        <translation>Helmは引用符のない%1を数値として読み込みます。引用符で囲んでください。</translation>
    </message>
    <message>
        <source>Helm turns the unquoted %1 of %2 into %3. Put it in quotes.</source>
        <translation>Helmは%2の引用符のない%1を%3に変換します。引用符で囲んでください。</translation>
    </message>
    <message>
        <source>%1 starts or ends with white space. Remove it.</source>
        <translation>%1の先頭または末尾に空白があります。削除してください。</translation>
    </message>
    <message>
        <source>%1 cannot be “%2”. Use one of: %3.</source>
        <translation>%1に「%2」は指定できません。次のいずれかを使ってください: %3。</translation>
    </message>
    <message>
        <source>%1 is negative.</source>
        <translation>%1は負の値です。</translation>
    </message>
    <message>
        <source>Remove the minus sign.</source>
        <translation>マイナス記号を削除してください。</translation>
    </message>
    <message>
        <source>There is a type named %1 already.</source>
        <translation>%1という名前のタイプはすでにあります。</translation>
    </message>
    <message>
        <source>%1: anyscaleCLIToken had no effect. It is now global.auth.anyscaleCliToken, which has.</source>
        <translation>%1: anyscaleCLITokenには効果がありませんでした。移行後のglobal.auth.anyscaleCliTokenは有効になります。</translation>
    </message>
    <message>
        <source>%1: %2 has no successor and is left out.</source>
        <translation>%1: %2には移行先がないため、除外されます。</translation>
    </message>
    <message>
        <source>%1 has no flat keys, so nothing was changed.</source>
        <translation>%1にフラット形式のキーがないため、何も変更していません。</translation>
    </message>
    <message>
        <source>the request %1=%2</source>
        <translation>リソース要求%1=%2</translation>
    </message>
    <message>
        <source>the node selector %1=%2</source>
        <translation>ノードセレクター%1=%2</translation>
    </message>
    <message>
        <source>the affinity term %1</source>
        <translation>アフィニティ条件%1</translation>
    </message>
    <message>
        <source>the toleration %1</source>
        <translation>Toleration %1</translation>
    </message>
    <message>
        <source>The advanced configuration is %1.</source>
        <translation>詳細設定が%1になっています。</translation>
    </message>
    <message>
        <source>Write a partial Pod: a map with “metadata” or “spec”.</source>
        <translation>部分的なPod(「metadata」または「spec」を持つマップ)を書いてください。</translation>
    </message>
    <message>
        <source>New containers are shown last. If the operator orders them as kubectl does, patches that count containers will miss.</source>
        <translation>新しいコンテナは末尾に表示しています。オペレーターがkubectlと同じ順序で並べる場合、コンテナを位置で指定するパッチは対象がずれます。</translation>
    </message>
    <message>
        <source>The containers ask for %1 CPU and %2 in all, more than the instance type&apos;s %3 CPU and %4. Nodes need room for the larger amount.</source>
        <translation>コンテナの要求は合計でCPU %1と%2で、インスタンスタイプのCPU %3と%4を超えています。ノードには大きい方の空きが必要です。</translation>
    </message>
    <message>
        <source>Each target group needs either targetGroupARN, or serviceName with servicePort.</source>
        <translation>各ターゲットグループには、targetGroupARN、またはserviceNameとservicePortが必要です。</translation>
    </message>
    <message>
        <source>With several target groups, each needs a weight.</source>
        <translation>ターゲットグループが複数ある場合は、それぞれにweightが必要です。</translation>
    </message>
    <message>
        <source>A weight is a whole number from 0 to 999, without quotes.</source>
        <translation>weightは、引用符なしの0～999の整数です。</translation>
    </message>
    <message>
        <source>The action&apos;s type must be one of: %1.</source>
        <translation>アクションのtypeは次のいずれかにしてください: %1。</translation>
    </message>
    <message>
        <source>A forward needs either targetGroupARN or forwardConfig.targetGroups.</source>
        <translation>forwardには、targetGroupARNまたはforwardConfig.targetGroupsが必要です。</translation>
    </message>
    <message>
        <source>Check its commas and braces, and that every variable has a value for this Ingress.</source>
        <translation>カンマと波括弧を確認し、このIngressですべての変数に値があることを確認してください。</translation>
    </message>
    <message>
        <source>The action is never used: no backend has the service name %1 with the port name use-annotation.</source>
        <translation>このアクションは使われません。サービス名が%1でポート名がuse-annotationのバックエンドがありません。</translation>
    </message>
    <message>
        <source>The backend uses the annotation %1, which this Ingress does not have, so the load balancer answers 503.</source>
        <translation>バックエンドが使うアノテーション%1がこのIngressにないため、ロードバランサーは503を返します。</translation>
    </message>
    <message>
        <source>The part before the slash must be a lower-case DNS name, such as example.com.</source>
        <translation>スラッシュの前の部分は、example.comのような小文字のDNS名にしてください。</translation>
    </message>
    <message>
        <source>Use up to 63 letters, digits, dashes, underscores and dots, starting and ending with a letter or digit, after an optional prefix such as example.com/.</source>
        <translation>example.com/のような任意の接頭辞に続けて、英数字、ハイフン、アンダースコア、ドットを63文字まで使い、先頭と末尾は英数字にしてください。</translation>
    </message>
    <message>
        <source>Use up to 63 letters, digits, dashes, underscores and dots, starting and ending with a letter or digit.</source>
        <translation>英数字、ハイフン、アンダースコア、ドットを63文字まで使い、先頭と末尾は英数字にしてください。</translation>
    </message>
    <message>
        <source>Use up to 63 lower-case letters, digits and dashes, starting and ending with a letter or digit.</source>
        <translation>英小文字、数字、ハイフンを63文字まで使い、先頭と末尾は英数字にしてください。</translation>
    </message>
    <message>
        <source>Use lower-case letters, digits, dashes and dots, starting and ending with a letter or digit.</source>
        <translation>英小文字、数字、ハイフン、ドットを使い、先頭と末尾は英数字にしてください。</translation>
    </message>
    <message>
        <source>Use printable ASCII characters other than =.</source>
        <translation>=以外の印字可能なASCII文字を使ってください。</translation>
    </message>
    <message>
        <source>Use up to 63 lower-case letters, digits, dashes and dots, starting and ending with a letter or digit.</source>
        <translation>英小文字、数字、ハイフン、ドットを63文字まで使い、先頭と末尾は英数字にしてください。</translation>
    </message>
    <message>
        <source>Use only letters, digits, dashes and underscores.</source>
        <translation>英字、数字、ハイフン、アンダースコアだけを使ってください。</translation>
    </message>
    <message>
        <source>%1 CPU</source>
        <translation>CPU %1</translation>
    </message>
    <message>
        <source>%1 memory</source>
        <translation>メモリ%1</translation>
    </message>
    <message>
        <source>%1 GPU</source>
        <translation>GPU %1</translation>
    </message>
    <message>
        <source>There is no action “%1”: the load balancer answers 503.</source>
        <translation>アクション「%1」がないため、ロードバランサーは503を返します。</translation>
    </message>
    <message>
        <source>The action “%1” is not valid JSON.</source>
        <translation>アクション「%1」は有効なJSONではありません。</translation>
    </message>
    <message>
        <source>Load balancer action “%1” (%2)</source>
        <translation>ロードバランサーのアクション「%1」(%2)</translation>
    </message>
    <message>
        <source>NGINX splits the traffic between the primary and the canary Ingress.</source>
        <translation>NGINXがプライマリとカナリアのIngressにトラフィックを分割します。</translation>
    </message>
    <message>
        <source>default backend</source>
        <translation>デフォルトバックエンド</translation>
    </message>
    <message>
        <source>Through the gateway “%1”</source>
        <translation>Gateway「%1」経由</translation>
    </message>
    <message>
        <source>To the pods with these labels</source>
        <translation>これらのラベルを持つPodへ</translation>
    </message>
    <message>
        <source>the %1</source>
        <translation>%1</translation>
    </message>
    <message>
        <source>a cluster&apos;s Ingress</source>
        <translation>クラスターのIngress</translation>
    </message>
    <message>
        <source>a service&apos;s Ingress</source>
        <translation>サービスのIngress</translation>
    </message>
    <message>
        <source>the primary Ingress of a rollout</source>
        <translation>ロールアウトのプライマリIngress</translation>
    </message>
    <message>
        <source>the canary Ingress of a rollout</source>
        <translation>ロールアウトのカナリアIngress</translation>
    </message>
    <message>
        <source>the spot head pod of %1</source>
        <translation>%1のスポットのヘッドPod</translation>
    </message>
    <message>
        <source>the head pod of %1</source>
        <translation>%1のヘッドPod</translation>
    </message>
    <message>
        <source>a spot worker pod of %1</source>
        <translation>%1のスポットのワーカーPod</translation>
    </message>
    <message>
        <source>a worker pod of %1</source>
        <translation>%1のワーカーPod</translation>
    </message>
    <message>
        <source>Ingress type</source>
        <translation>Ingressの種類</translation>
    </message>
    <message>
        <source>Rollout under way</source>
        <translation>ロールアウト中</translation>
    </message>
    <message>
        <source>Primary service</source>
        <translation>プライマリサービス</translation>
    </message>
    <message>
        <source>Primary weight</source>
        <translation>プライマリの比率</translation>
    </message>
    <message>
        <source>Canary service</source>
        <translation>カナリアサービス</translation>
    </message>
    <message>
        <source>Canary weight</source>
        <translation>カナリアの比率</translation>
    </message>
    <message>
        <source>Bearer token</source>
        <translation>Bearerトークン</translation>
    </message>
    <message>
        <source>Market</source>
        <translation>購入オプション</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>役割</translation>
    </message>
    <message>
        <source>Instance type</source>
        <translation>インスタンスタイプ</translation>
    </message>
    <message>
        <source>Accelerator</source>
        <translation>アクセラレーター</translation>
    </message>
    <message>
        <source>Zone</source>
        <translation>ゾーン</translation>
    </message>
    <message>
        <source>IAM mapping</source>
        <translation>IAMマッピング</translation>
    </message>
    <message>
        <source>An item of “%1” has no “%2”.</source>
        <translation>「%1」の項目に「%2」がありません。</translation>
    </message>
    <message>
        <source>Add it: items of this list are matched by that field.</source>
        <translation>追加してください。このリストの項目はそのフィールドで照合されます。</translation>
    </message>
    <message>
        <source>The object</source>
        <translation>オブジェクト</translation>
    </message>
    <message>
        <source>%1 does not exist.</source>
        <translation>%1は存在しません。</translation>
    </message>
    <message>
        <source>Check its spelling. Only add creates missing parents, and none whose key has ~1.</source>
        <translation>つづりを確認してください。存在しない親を作成するのはaddだけで、キーに~1を含む親は作成されません。</translation>
    </message>
    <message>
        <source>%1 is %2 and has nothing below it.</source>
        <translation>%1は%2のため、下位の要素はありません。</translation>
    </message>
    <message numerus="yes">
        <source>%1 is a list of %n item(s), and “%2” is no position in it.</source>
        <translation>
            <numerusform>%1は%n項目のリストで、「%2」はその中の位置ではありません。</numerusform>
        </translation>
    </message>
    <message>
        <source>Count from 0, or end the path of an add with /- to append.</source>
        <translation>0から数えるか、末尾に追加するにはaddのパスを/-で終えてください。</translation>
    </message>
    <message>
        <source>“%1” is not a JSON pointer.</source>
        <translation>「%1」はJSONポインターではありません。</translation>
    </message>
    <message>
        <source>Start the path with a slash, and separate its parts with slashes.</source>
        <translation>パスはスラッシュで始め、各部分をスラッシュで区切ってください。</translation>
    </message>
    <message>
        <source>Check its spelling, or use add, which needs no earlier value.</source>
        <translation>つづりを確認するか、既存の値がなくても使えるaddを使ってください。</translation>
    </message>
    <message>
        <source>The test of %1 fails.</source>
        <translation>%1のtestが失敗します。</translation>
    </message>
    <message>
        <source>A failed test blocks the object. Use a selector to patch only some objects.</source>
        <translation>testが失敗するとオブジェクトは作成されません。一部のオブジェクトだけに適用するにはセレクターを使ってください。</translation>
    </message>
    <message>
        <source>The operation has no “from”.</source>
        <translation>操作に「from」がありません。</translation>
    </message>
    <message>
        <source>Give the path to take the value from.</source>
        <translation>値の取得元のパスを指定してください。</translation>
    </message>
    <message>
        <source>The whole object cannot be moved.</source>
        <translation>オブジェクト全体は移動できません。</translation>
    </message>
    <message>
        <source>The object has grown too large to copy from.</source>
        <translation>オブジェクトが大きくなりすぎて、コピー元にできません。</translation>
    </message>
    <message>
        <source>The operation has no “op”.</source>
        <translation>操作に「op」がありません。</translation>
    </message>
    <message>
        <source>JSON Patch has no operation “%1”.</source>
        <translation>JSON Patchに操作「%1」はありません。</translation>
    </message>
    <message>
        <source>The operation has no “path”.</source>
        <translation>操作に「path」がありません。</translation>
    </message>
    <message>
        <source>Give one such as /spec/nodeSelector/pool.</source>
        <translation>/spec/nodeSelector/poolのように指定してください。</translation>
    </message>
    <message>
        <source>The whole object cannot be removed.</source>
        <translation>オブジェクト全体は削除できません。</translation>
    </message>
    <message>
        <source>{{%1}} is not a variable that the operator fills in.</source>
        <translation>{{%1}}はオペレーターが展開する変数ではありません。</translation>
    </message>
    <message>
        <source>The patch has no operations.</source>
        <translation>パッチに操作がありません。</translation>
    </message>
    <message>
        <source>Another operation of this patch fails, which voids it.</source>
        <translation>このパッチの別の操作が失敗するため、無効になります。</translation>
    </message>
    <message>
        <source>The patch names no kind.</source>
        <translation>パッチにkindの指定がありません。</translation>
    </message>
    <message>
        <source>The patch is for the kind %1, not %2.</source>
        <translation>このパッチの対象は%2ではなく%1です。</translation>
    </message>
    <message>
        <source>The selector needs %1, but the object has no such annotation.</source>
        <translation>セレクターは%1を必要としますが、オブジェクトにそのアノテーションがありません。</translation>
    </message>
    <message>
        <source>The selector needs %1, but the object has %2.</source>
        <translation>セレクターは%1を必要としますが、オブジェクトは%2です。</translation>
    </message>
    <message>
        <source>An earlier patch fails, which blocks the object.</source>
        <translation>先行するパッチが失敗するため、オブジェクトは作成されません。</translation>
    </message>
    <message>
        <source>Empty patch</source>
        <translation>空のパッチ</translation>
    </message>
    <message>
        <source>Fill this in.</source>
        <translation>入力してください。</translation>
    </message>
    <message>
        <source>“%1” cannot follow a finished condition.</source>
        <translation>完結した条件の後に「%1」は続けられません。</translation>
    </message>
    <message>
        <source>Separate conditions with commas, which mean “and”. There is no “or”.</source>
        <translation>条件はカンマ(「かつ」の意味)で区切ってください。「または」はありません。</translation>
    </message>
    <message>
        <source>An annotation key is missing.</source>
        <translation>アノテーションのキーがありません。</translation>
    </message>
    <message>
        <source>Remove any comma at the start or the end.</source>
        <translation>先頭や末尾のカンマを削除してください。</translation>
    </message>
    <message>
        <source>“%1” is not an operator.</source>
        <translation>「%1」は演算子ではありません。</translation>
    </message>
    <message>
        <source>Use in, notin, = or !=, in lower case.</source>
        <translation>小文字のin、notin、または=、!=を使ってください。</translation>
    </message>
    <message>
        <source>The values of %1 must stand in parentheses, with commas between them.</source>
        <translation>%1の値は、カンマで区切って丸括弧で囲む必要があります。</translation>
    </message>
    <message>
        <source>Write %1.</source>
        <translation>%1と書いてください。</translation>
    </message>
    <message>
        <source>“%1” is not an annotation key.</source>
        <translation>「%1」はアノテーションのキーではありません。</translation>
    </message>
    <message>
        <source>“%1” is not a whole number.</source>
        <translation>「%1」は整数ではありません。</translation>
    </message>
    <message>
        <source>Only numbers compare with &lt; and &gt;.</source>
        <translation>&lt;と&gt;で比較できるのは数値だけです。</translation>
    </message>
    <message>
        <source>“%1” is not a selector value.</source>
        <translation>「%1」はセレクターの値ではありません。</translation>
    </message>
    <message>
        <source>Holds spare nodes, which are billed. Real pods displace the placeholders, and that starts the next node.</source>
        <translation>予備のノードを確保します(課金されます)。実際のPodがプレースホルダーを押し出すと、次のノードが起動します。</translation>
    </message>
    <message>
        <source>Only AKS and EKS pools take node template tags.</source>
        <translation>ノードテンプレートのタグを使えるのは、AKSとEKSのプールだけです。</translation>
    </message>
    <message>
        <source>Tags for the pool&apos;s scale set or Auto Scaling group, for scaling from zero.</source>
        <translation>ゼロからスケールするための、プールのスケールセットまたはAuto Scalingグループのタグです。</translation>
    </message>
    <message>
        <source>Artifact streaming is a feature of AKS.</source>
        <translation>アーティファクトストリーミングはAKSの機能です。</translation>
    </message>
    <message>
        <source>Starts pods before the pull ends. It needs a Premium registry, Linux on amd64, pulls by tag and no pull secrets.</source>
        <translation>イメージの取得完了前にPodを起動します。Premiumレジストリ、amd64のLinux、タグによる取得が必要で、イメージ取得用Secretは使えません。</translation>
    </message>
    <message>
        <source>Lower it to %1, or use a larger size: the kubelet keeps part of every machine.</source>
        <translation>%1に減らすか、より大きいサイズを使ってください。どのマシンでもkubeletが一部を予約します。</translation>
    </message>
    <message>
        <source>Use a pool that has enough.</source>
        <translation>十分な量があるプールを使ってください。</translation>
    </message>
    <message>
        <source>Uncordon it.</source>
        <translation>uncordonしてください。</translation>
    </message>
    <message>
        <source>Karpenter makes these nodes: set workloads.enableKarpenterSupport to true.</source>
        <translation>これらのノードはKarpenterが作成します。workloads.enableKarpenterSupportをtrueにしてください。</translation>
    </message>
    <message>
        <source>This is a spot pool; run the workload on spot.</source>
        <translation>これはスポットプールです。ワークロードをスポットで実行してください。</translation>
    </message>
    <message>
        <source>Use a pool of the pod&apos;s market, with that label.</source>
        <translation>Podと同じ購入オプションで、そのラベルを持つプールを使ってください。</translation>
    </message>
    <message>
        <source>Add a toleration to the instance type, if it is meant for this pool.</source>
        <translation>このプール向けのインスタンスタイプであれば、Tolerationを追加してください。</translation>
    </message>
    <message>
        <source>Only GPU feature discovery adds that label, and only to running nodes. Put it among the pool&apos;s labels.</source>
        <translation>このラベルはGPU Feature Discoveryが実行中のノードにのみ付けます。プールのラベルに追加してください。</translation>
    </message>
    <message>
        <source>If this is the right GPU, put the node&apos;s value in workloads.accelerator.nodeSelectors.</source>
        <translation>このGPUで正しければ、ノードの値をworkloads.accelerator.nodeSelectorsに設定してください。</translation>
    </message>
    <message>
        <source>Label the pool, or change the selector.</source>
        <translation>プールにラベルを付けるか、セレクターを変更してください。</translation>
    </message>
    <message>
        <source>Allocatable is an estimate from the provider&apos;s formula: %1, %2 and a disk of 100 GiB.</source>
        <translation>割り当て可能量はプロバイダーの計算式による推定です: %1、%2、ディスク100 GiB。</translation>
    </message>
    <message>
        <source>The DaemonSet overhead is not known, and is counted as none.</source>
        <translation>DaemonSetのオーバーヘッドは不明のため、0として計算しています。</translation>
    </message>
    <message>
        <source>The node is empty; the pod&apos;s affinity and spread also depend on other pods.</source>
        <translation>空のノードを前提としています。Podのアフィニティと分散はほかのPodにも左右されます。</translation>
    </message>
    <message>
        <source>The pool has no nodes and does not autoscale.</source>
        <translation>プールにノードがなく、オートスケールもしません。</translation>
    </message>
    <message>
        <source>From zero, the autoscaler goes by the advertised size and may start a node that the pod cannot use. The pool&apos;s tags correct that.</source>
        <translation>ゼロからのスケールでは、オートスケーラーが公称サイズで判断するため、Podが使えないノードを起動することがあります。プールのタグで補正できます。</translation>
    </message>
    <message>
        <source>A patch fails, so there is no pod. %1</source>
        <translation>パッチが失敗するため、Podは作成されません。%1</translation>
    </message>
    <message>
        <source>The pod&apos;s anti-affinity keeps it from a pod with the same %1.</source>
        <translation>Podのアンチアフィニティにより、%1が同じPodとは同居できません。</translation>
    </message>
    <message>
        <source>A pod with the same %1 has an anti-affinity against this one.</source>
        <translation>%1が同じPodに、このPodに対するアンチアフィニティがあります。</translation>
    </message>
    <message>
        <source>The host port %1/%2 is taken.</source>
        <translation>ホストポート%1/%2は使用中です。</translation>
    </message>
    <message>
        <source>The pod&apos;s affinity needs a matching pod with the same %1, and there is none.</source>
        <translation>Podのアフィニティには%1が同じで条件に合うPodが必要ですが、存在しません。</translation>
    </message>
    <message>
        <source>The pod&apos;s topology spread over %1 does not allow it here.</source>
        <translation>%1に対するPodのトポロジー分散制約により、ここには配置できません。</translation>
    </message>
    <message>
        <source>“%1” is not a taint.</source>
        <translation>「%1」はTaintではありません。</translation>
    </message>
    <message>
        <source>It needs a key and the effect NoSchedule, PreferNoSchedule or NoExecute.</source>
        <translation>キーと、NoSchedule、PreferNoSchedule、NoExecuteのいずれかの効果が必要です。</translation>
    </message>
    <message>
        <source>Resources are a map, not %1.</source>
        <translation>リソースは%1ではなくマップで指定します。</translation>
    </message>
    <message>
        <source>Write cpu: 4 and the like.</source>
        <translation>cpu: 4のように書いてください。</translation>
    </message>
    <message>
        <source>A Node needs metadata.name and status.allocatable.</source>
        <translation>Nodeにはmetadata.nameとstatus.allocatableが必要です。</translation>
    </message>
    <message>
        <source>Use the whole output of kubectl get nodes -o yaml.</source>
        <translation>kubectl get nodes -o yamlの出力全体を使ってください。</translation>
    </message>
    <message>
        <source>A pool needs a name.</source>
        <translation>プールには名前が必要です。</translation>
    </message>
    <message>
        <source>A pool has no field “%1”.</source>
        <translation>プールにフィールド「%1」はありません。</translation>
    </message>
    <message>
        <source>Check its spelling.</source>
        <translation>つづりを確認してください。</translation>
    </message>
    <message>
        <source>A pool&apos;s %1 cannot be %2.</source>
        <translation>プールの%1に%2は指定できません。</translation>
    </message>
    <message>
        <source>A pool&apos;s %1 is a whole number from 0 to %2.</source>
        <translation>プールの%1は0～%2の整数です。</translation>
    </message>
    <message>
        <source>The size of the pool %1 is not known.</source>
        <translation>プール%1のサイズが不明です。</translation>
    </message>
    <message>
        <source>Choose one from the catalogue, give its capacity (cpu and memory), or import the output of kubectl get nodes.</source>
        <translation>カタログから選ぶか、capacity(cpuとmemory)を指定するか、kubectl get nodesの出力をインポートしてください。</translation>
    </message>
    <message>
        <source>There is no platform “%1”.</source>
        <translation>プラットフォーム「%1」はありません。</translation>
    </message>
    <message>
        <source>There is a pool named %1 already.</source>
        <translation>%1という名前のプールはすでにあります。</translation>
    </message>
    <message>
        <source>Choose another name.</source>
        <translation>別の名前にしてください。</translation>
    </message>
    <message>
        <source>Control-plane nodes run the API server and etcd. They are tainted to keep workloads off, so they take no work.</source>
        <translation>コントロールプレーンのノードはAPIサーバーとetcdを実行します。Taintが付いているため、ワークロードは配置されません。</translation>
    </message>
    <message>
        <source>Everything can change; Karpenter replaces the nodes.</source>
        <translation>すべて変更できます。Karpenterがノードを置き換えます。</translation>
    </message>
    <message>
        <source>Count, range, labels, taints and mode can change. Size, max pods, spot and zones are fixed.</source>
        <translation>台数、範囲、ラベル、Taint、モードは変更できます。サイズ、最大Pod数、スポット、ゾーンは固定です。</translation>
    </message>
    <message>
        <source>Count, range, labels and taints can change. Size, spot and zones are fixed.</source>
        <translation>台数、範囲、ラベル、Taintは変更できます。サイズ、スポット、ゾーンは固定です。</translation>
    </message>
    <message>
        <source>Count, range, labels, taints, zones and size can change. Max pods and spot are fixed.</source>
        <translation>台数、範囲、ラベル、Taint、ゾーン、サイズは変更できます。最大Pod数とスポットは固定です。</translation>
    </message>
    <message>
        <source>Only the count can change.</source>
        <translation>変更できるのは台数だけです。</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>その他</translation>
    </message>
    <message>
        <source>What can change depends on the tool that made it.</source>
        <translation>変更できる項目は、作成に使ったツールによって異なります。</translation>
    </message>
    <message>
        <source>Persistent volumes are not modelled: a disk can tie the pod to one zone or node.</source>
        <translation>永続ボリュームは考慮していません。ディスクによってPodが特定のゾーンやノードに固定されることがあります。</translation>
    </message>
    <message>
        <source>Priority and preemption are not modelled: the pod may displace others, or be displaced.</source>
        <translation>優先度とプリエンプションは考慮していません。Podがほかを押し出したり、押し出されたりすることがあります。</translation>
    </message>
    <message>
        <source>Dynamic resource claims are not modelled.</source>
        <translation>動的リソースの要求は考慮していません。</translation>
    </message>
    <message>
        <source>What the runtime class adds, such as overhead or selectors, is not modelled.</source>
        <translation>オーバーヘッドやセレクターなど、ランタイムクラスが追加するものは考慮していません。</translation>
    </message>
    <message>
        <source>Scheduling gates and other schedulers are not modelled.</source>
        <translation>スケジューリングゲートとほかのスケジューラーは考慮していません。</translation>
    </message>
    <message>
        <source>Namespace labels are not modelled: a namespace selector sees only the name.</source>
        <translation>Namespaceのラベルは考慮していません。Namespaceセレクターは名前だけを参照します。</translation>
    </message>
    <message>
        <source>The pod needs %1, and the node has none.</source>
        <translation>Podには%1が必要ですが、ノードにはありません。</translation>
    </message>
    <message>
        <source>The pod needs %1, but only %2 is free.</source>
        <translation>Podには%1が必要ですが、空きは%2だけです。</translation>
    </message>
    <message>
        <source>The pod selects %1=%2, and the node has no such label.</source>
        <translation>Podは%1=%2を選択しますが、ノードにそのラベルがありません。</translation>
    </message>
    <message>
        <source>The pod selects %1=%2, but the node has %3.</source>
        <translation>Podは%1=%2を選択しますが、ノードの値は%3です。</translation>
    </message>
    <message>
        <source>The node does not meet the pod&apos;s node affinity: %1.</source>
        <translation>ノードがPodのノードアフィニティを満たしていません: %1。</translation>
    </message>
    <message>
        <source>, or </source>
        <translation>、または </translation>
    </message>
    <message>
        <source>The pod does not tolerate the taint %1.</source>
        <translation>PodはTaint %1を許容していません。</translation>
    </message>
    <message>
        <source>The node is cordoned.</source>
        <translation>ノードはcordonされています。</translation>
    </message>
    <message>
        <source>The pod names the node %1.</source>
        <translation>Podはノード%1を指定しています。</translation>
    </message>
    <message>
        <source>The node %1 is in no pool, so the pods that name it are scheduled anew.</source>
        <translation>ノード%1はどのプールにもないため、これを指定するPodは改めてスケジュールされます。</translation>
    </message>
    <message>
        <source>There is no node “%1”.</source>
        <translation>ノード「%1」はありません。</translation>
    </message>
    <message>
        <source>There is no pool “%1”.</source>
        <translation>プール「%1」はありません。</translation>
    </message>
    <message>
        <source>The head pod %1 is lost, which ends its Ray cluster.</source>
        <translation>ヘッドPod %1が失われ、そのRayクラスターは終了します。</translation>
    </message>
    <message>
        <source>A StatefulSet makes no new pod until the old one, or its failed Node, is deleted.</source>
        <translation>StatefulSetは、古いPodか障害の起きたNodeが削除されるまで、新しいPodを作成しません。</translation>
    </message>
    <message>
        <source>Pods leave a failed node after about 350 seconds. Disruption budgets give no protection, and nothing moves back.</source>
        <translation>Podは約350秒後に障害ノードから退避されます。Disruption Budgetでは保護されず、元のノードに戻ることもありません。</translation>
    </message>
    <message>
        <source>There is no zone “%1”.</source>
        <translation>ゾーン「%1」はありません。</translation>
    </message>
    <message>
        <source>Lowering the size of an EKS node group does not honour disruption budgets.</source>
        <translation>EKSノードグループの縮小では、Disruption Budgetは考慮されません。</translation>
    </message>
    <message>
        <source>The drain of %1 is blocked: the disruption budget %2 does not let the pod %3 go. The node stays, cordoned.</source>
        <translation>%1のドレインがブロックされています。Disruption Budget %2がPod %3の退避を許可しません。ノードはcordonされたまま残ります。</translation>
    </message>
    <message numerus="yes">
        <source>%n node(s): %1</source>
        <translation>
            <numerusform>ノード%n台: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>There are no nodes.</source>
        <translation>ノードがありません。</translation>
    </message>
    <message>
        <source>A new node in %1 would not help. %2</source>
        <translation>%1にノードを追加しても解決しません。%2</translation>
    </message>
    <message>
        <source>running</source>
        <translation>実行中</translation>
    </message>
    <message>
        <source>added</source>
        <translation>追加済み</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>障害</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>削除済み</translation>
    </message>
    <message>
        <source>drain blocked</source>
        <translation>ドレイン不可</translation>
    </message>
    <message>
        <source>Running: %1. Pending: %2. Lost: %3. Nodes added by the autoscaler: %4.</source>
        <translation>実行中: %1。Pending: %2。消失: %3。オートスケーラーが追加したノード: %4。</translation>
    </message>
    <message>
        <source>Deleting %1 removes the last worker pool. The cluster can then run nothing: every pod stays Pending, including DNS and the operator. Add another pool first.</source>
        <translation>%1を削除すると、ワーカープールがなくなります。クラスターは何も実行できなくなり、DNSやオペレーターを含むすべてのPodがPendingのままになります。先に別のプールを追加してください。</translation>
    </message>
    <message>
        <source>“%1” is not a count.</source>
        <translation>「%1」は個数ではありません。</translation>
    </message>
    <message>
        <source>Write a whole number from 0 to %1.</source>
        <translation>0～%1の整数を書いてください。</translation>
    </message>
    <message>
        <source>A manifest needs a kind and metadata.name.</source>
        <translation>マニフェストにはkindとmetadata.nameが必要です。</translation>
    </message>
    <message>
        <source>A compute config needs head_node.</source>
        <translation>コンピュート設定にはhead_nodeが必要です。</translation>
    </message>
    <message>
        <source>The %1 %2 is listed twice.</source>
        <translation>%1 %2が重複しています。</translation>
    </message>
    <message>
        <source>Rename or remove one.</source>
        <translation>どちらかの名前を変更するか、削除してください。</translation>
    </message>
    <message>
        <source>The %1 %2 is not modelled and was left out.</source>
        <translation>%1 %2はシミュレーションの対象外のため、除外しました。</translation>
    </message>
    <message>
        <source>The %1 %2 has no spec.template.</source>
        <translation>%1 %2にspec.templateがありません。</translation>
    </message>
    <message>
        <source>The workload has more than %1 pods.</source>
        <translation>ワークロードのPodが%1個を超えています。</translation>
    </message>
    <message>
        <source>“%1” is not allowed. Use one of: %2.</source>
        <translation>「%1」は使えません。次のいずれかを使ってください: %2。</translation>
    </message>
    <message>
        <source>The pod has no spec.containers.</source>
        <translation>Podにspec.containersがありません。</translation>
    </message>
    <message>
        <source>Give a Pod here, not its controller.</source>
        <translation>コントローラーではなくPodを指定してください。</translation>
    </message>
    <message>
        <source>Without worker_nodes, Anyscale chooses workers as the work needs them. Only the head is placed.</source>
        <translation>worker_nodesがない場合、Anyscaleが処理に応じてワーカーを選びます。ヘッドだけを配置します。</translation>
    </message>
    <message>
        <source>“%1” is not allowed. %2</source>
        <translation>「%1」は使えません。%2</translation>
    </message>
    <message>
        <source>“%1” is required here. Add it.</source>
        <translation>ここには「%1」が必須です。追加してください。</translation>
    </message>
    <message>
        <source>%1 is out of range. Use %2 to %3.</source>
        <translation>%1は範囲外です。%2～%3を使ってください。</translation>
    </message>
    <message>
        <source>Give exactly one of: %1.</source>
        <translation>次のうち1つだけを指定してください: %1。</translation>
    </message>
    <message>
        <source>“%1” is used twice in %2. Give each its own.</source>
        <translation>「%1」が%2で重複しています。それぞれ別のものにしてください。</translation>
    </message>
    <message>
        <source>A port&apos;s name has up to 15 lower-case letters, digits and dashes, with at least one letter.</source>
        <translation>ポート名は英小文字、数字、ハイフンで15文字までとし、英字を1つ以上含めます。</translation>
    </message>
    <message>
        <source>Start a Service&apos;s name with a letter.</source>
        <translation>Serviceの名前は英字で始めてください。</translation>
    </message>
    <message>
        <source>Use a DNS name, not an IP address.</source>
        <translation>IPアドレスではなくDNS名を使ってください。</translation>
    </message>
    <message>
        <source>Use a relative path without “..”.</source>
        <translation>「..」を含まない相対パスを使ってください。</translation>
    </message>
    <message>
        <source>The mount names the volume “%1”, which the pod does not have. Add it at /spec/volumes/-.</source>
        <translation>マウントが指定するボリューム「%1」がPodにありません。/spec/volumes/-に追加してください。</translation>
    </message>
    <message>
        <source>The DNS policy None needs dnsConfig.nameservers.</source>
        <translation>DNSポリシーNoneにはdnsConfig.nameserversが必要です。</translation>
    </message>
    <message>
        <source>hostPID and shareProcessNamespace cannot both be on.</source>
        <translation>hostPIDとshareProcessNamespaceは同時にオンにできません。</translation>
    </message>
    <message>
        <source>“%1” is not a resource. Use cpu, memory, ephemeral-storage or a name such as nvidia.com/gpu.</source>
        <translation>「%1」はリソースではありません。cpu、memory、ephemeral-storage、またはnvidia.com/gpuのような名前を使ってください。</translation>
    </message>
    <message>
        <source>%1 is not an amount of %2 that a container can have.</source>
        <translation>%1は、コンテナに指定できる%2の量ではありません。</translation>
    </message>
    <message>
        <source>%1 needs a limit equal to its request.</source>
        <translation>%1には、要求と同じ値の制限が必要です。</translation>
    </message>
    <message>
        <source>The %1 request of %2 is above its limit of %3.</source>
        <translation>%1の要求%2が制限%3を超えています。</translation>
    </message>
    <message>
        <source>A toleration without a key needs the operator Exists.</source>
        <translation>キーのないTolerationには演算子Existsが必要です。</translation>
    </message>
    <message>
        <source>A toleration with the operator Exists takes no value. Use Equal, or drop the value.</source>
        <translation>演算子がExistsのTolerationに値は指定できません。Equalを使うか、値を削除してください。</translation>
    </message>
    <message>
        <source>tolerationSeconds needs the effect NoExecute.</source>
        <translation>tolerationSecondsには効果NoExecuteが必要です。</translation>
    </message>
    <message>
        <source>The operator %1 takes no values.</source>
        <translation>演算子%1に値は指定できません。</translation>
    </message>
    <message>
        <source>The operator %1 takes exactly one value.</source>
        <translation>演算子%1には値を1つだけ指定します。</translation>
    </message>
    <message>
        <source>A volume has one source. Remove the others.</source>
        <translation>ボリュームのソースは1つだけです。ほかは削除してください。</translation>
    </message>
    <message>
        <source>Give value or valueFrom, not both.</source>
        <translation>valueとvalueFromは、どちらか一方だけを指定してください。</translation>
    </message>
    <message>
        <source>A privileged container cannot forbid privilege escalation.</source>
        <translation>特権コンテナでは特権昇格を禁止できません。</translation>
    </message>
    <message>
        <source>An Ingress needs rules or a default backend.</source>
        <translation>Ingressにはルールまたはデフォルトバックエンドが必要です。</translation>
    </message>
    <message>
        <source>“%1” is not a label value. %2</source>
        <translation>「%1」はラベルの値に使えません。%2</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>整数</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>trueまたはfalse</translation>
    </message>
    <message>
        <source>a quantity</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>The item is empty, as happens when a path counts past the end of a list.</source>
        <translation>項目が空です。パスの位置がリストの末尾を越えているとこうなります。</translation>
    </message>
    <message>
        <source>%1 has no field “%2”, so Kubernetes drops it.</source>
        <translation>%1にフィールド「%2」はないため、Kubernetesが破棄します。</translation>
    </message>
    <message>
        <source>Kubernetes needs %1 here, not %2.</source>
        <translation>Kubernetesでは、ここに%2ではなく%1が必要です。</translation>
    </message>
    <message>
        <source>Put it in quotes.</source>
        <translation>引用符で囲んでください。</translation>
    </message>
    <message>
        <source>Remove the quotes around %1.</source>
        <translation>%1の引用符を外してください。</translation>
    </message>
    <message>
        <source>Write the one item without a dash or brackets.</source>
        <translation>ハイフンや角括弧を付けずに、1つの項目を書いてください。</translation>
    </message>
    <message>
        <source>“%1” is not a chart version.</source>
        <translation>「%1」はチャートのバージョンではありません。</translation>
    </message>
    <message>
        <source>Write three numbers, such as 1.8.0.</source>
        <translation>1.8.0のように3つの数値で書いてください。</translation>
    </message>
    <message>
        <source>Extension settings are untyped text, so %1 (%2) may not arrive as it is written.</source>
        <translation>拡張機能の設定は型のない文字列のため、%1 (%2)は書いたとおりに渡らない可能性があります。</translation>
    </message>
    <message>
        <source>Helm will refuse this on its own: %1</source>
        <translation>これだけではHelmに拒否されます: %1</translation>
    </message>
    <message>
        <source>It is a folder</source>
        <translation>フォルダーです</translation>
    </message>
    <message>
        <source>The file cannot be opened: %1.</source>
        <translation>ファイルを開けません: %1。</translation>
    </message>
    <message>
        <source>Check its name and permissions.</source>
        <translation>名前とアクセス権を確認してください。</translation>
    </message>
    <message>
        <source>The file cannot be read: %1.</source>
        <translation>ファイルを読み込めません: %1。</translation>
    </message>
    <message>
        <source>The file cannot be saved: %1.</source>
        <translation>ファイルを保存できません: %1。</translation>
    </message>
    <message>
        <source>What was on disk is unchanged. Check the permissions and free space of its folder.</source>
        <translation>ディスク上の内容は変更されていません。フォルダーのアクセス権と空き容量を確認してください。</translation>
    </message>
    <message>
        <source>The command sets no values.</source>
        <translation>このコマンドは値を設定していません。</translation>
    </message>
    <message>
        <source>Open the files that it names with -f instead.</source>
        <translation>代わりに、-fで指定されているファイルを開いてください。</translation>
    </message>
    <message>
        <source>No ConfigMap here has instance_types.yaml or patches.yaml.</source>
        <translation>instance_types.yamlまたはpatches.yamlを含むConfigMapがありません。</translation>
    </message>
    <message>
        <source>Use the output of kubectl get configmap instance-types patches -o yaml.</source>
        <translation>kubectl get configmap instance-types patches -o yamlの出力を使ってください。</translation>
    </message>
    <message>
        <source>The node %1 is listed twice.</source>
        <translation>ノード%1が重複しています。</translation>
    </message>
    <message>
        <source>Remove one.</source>
        <translation>どちらかを削除してください。</translation>
    </message>
    <message>
        <source>The file has a format that is newer than this Podwright.</source>
        <translation>ファイルの形式がこのPodwrightより新しいものです。</translation>
    </message>
    <message>
        <source>Update Podwright.</source>
        <translation>Podwrightを更新してください。</translation>
    </message>
    <message>
        <source>This is neither a Node nor a node pool.</source>
        <translation>これはNodeでもノードプールでもありません。</translation>
    </message>
    <message>
        <source>The file holds no nodes and no pools.</source>
        <translation>ファイルにノードもプールもありません。</translation>
    </message>
    <message>
        <source>The project has format %1, which is newer than this Podwright.</source>
        <translation>プロジェクトの形式は%1で、このPodwrightより新しいものです。</translation>
    </message>
    <message>
        <source>This is not a project file.</source>
        <translation>これはプロジェクトファイルではありません。</translation>
    </message>
    <message>
        <source>“%1” must be a list.</source>
        <translation>「%1」はリストにする必要があります。</translation>
    </message>
    <message>
        <source>There is no rule “%1”.</source>
        <translation>ルール「%1」はありません。</translation>
    </message>
    <message>
        <source>podwright-cli rules lists them.</source>
        <translation>podwright-cli rulesで一覧を確認できます。</translation>
    </message>
    <message>
        <source>A --set value holds a secret, and a project file stores none.</source>
        <translation>--setの値に機密情報がありますが、プロジェクトファイルには機密情報を保存しません。</translation>
    </message>
    <message>
        <source>Put it in a values file of its own.</source>
        <translation>専用の値ファイルに入れてください。</translation>
    </message>
    <message>
        <source>The ConfigMaps hold neither the cloud resource ID nor the operator&apos;s identity. Add them.</source>
        <translation>ConfigMapにはクラウドリソースIDもオペレーターのIDも含まれません。追加してください。</translation>
    </message>
    <message>
        <source>The patches ConfigMap is not here, so only instance types were imported.</source>
        <translation>patchesのConfigMapがないため、インスタンスタイプだけをインポートしました。</translation>
    </message>
    <message>
        <source>Chart 1.8.0 gives these patches in another order or form. Compare the previews before you deploy.</source>
        <translation>チャート1.8.0では、これらのパッチの順序または形式が異なります。デプロイの前にプレビューを比較してください。</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>ファイルが空です。</translation>
    </message>
    <message>
        <source>The file holds several documents, but one is needed.</source>
        <translation>ファイルに複数のドキュメントがありますが、1つだけにする必要があります。</translation>
    </message>
    <message>
        <source>Split it at the --- lines.</source>
        <translation>---の行で分割してください。</translation>
    </message>
    <message>
        <source>Helm 4 allows only a comment after ---.</source>
        <translation>Helm 4では、---の後にはコメントしか書けません。</translation>
    </message>
    <message>
        <source>Start a new line.</source>
        <translation>改行してください。</translation>
    </message>
    <message>
        <source>Inside brackets, Helm ends an unquoted value at a question mark.</source>
        <translation>括弧の中では、Helmは引用符のない値を疑問符で打ち切ります。</translation>
    </message>
    <message>
        <source>Put the value in quotes.</source>
        <translation>値を引用符で囲んでください。</translation>
    </message>
    <message>
        <source>Helm does not know the escape \/.</source>
        <translation>Helmはエスケープ\/を認識しません。</translation>
    </message>
    <message>
        <source>Remove the backslash.</source>
        <translation>バックスラッシュを削除してください。</translation>
    </message>
    <message>
        <source>A key is empty.</source>
        <translation>空のキーがあります。</translation>
    </message>
    <message>
        <source>The index after %1 is not a whole number from 0 to %2.</source>
        <translation>%1の後のインデックスが0～%2の整数ではありません。</translation>
    </message>
    <message>
        <source>A dot is missing after %1.</source>
        <translation>%1の後にドットがありません。</translation>
    </message>
    <message>
        <source>The path has more levels than Helm allows.</source>
        <translation>パスの階層がHelmの上限を超えています。</translation>
    </message>
    <message>
        <source>The key %1 has no value.</source>
        <translation>キー%1に値がありません。</translation>
    </message>
    <message>
        <source>Write key.subkey[0]=value, with a backslash before a dot inside a key or a comma inside a value.</source>
        <translation>key.subkey[0]=valueの形式で書き、キー内のドットや値内のカンマの前にはバックスラッシュを付けてください。</translation>
    </message>
    <message>
        <source>A list that starts with { must end with }.</source>
        <translation>{で始まるリストは}で終える必要があります。</translation>
    </message>
    <message>
        <source>Only a path is needed after %1, without = or a comma.</source>
        <translation>%1の後には、=やカンマを付けずにパスだけを指定します。</translation>
    </message>
    <message>
        <source>%1 cannot be set, because %2 is %3.</source>
        <translation>%2が%3のため、%1を設定できません。</translation>
    </message>
    <message>
        <source>Remove or replace %1 first.</source>
        <translation>先に%1を削除するか、置き換えてください。</translation>
    </message>
    <message>
        <source>The alias *%1 has no anchor.</source>
        <translation>エイリアス*%1に対応するアンカーがありません。</translation>
    </message>
    <message>
        <source>Define &amp;%1 above it in the same document, or quote the text.</source>
        <translation>同じドキュメントの前の方で&amp;%1を定義するか、文字列を引用符で囲んでください。</translation>
    </message>
    <message>
        <source>The alias *%1 stands inside its own anchor.</source>
        <translation>エイリアス*%1が自身のアンカーの中にあります。</translation>
    </message>
    <message>
        <source>Move it outside the anchored value.</source>
        <translation>アンカーを付けた値の外に移動してください。</translation>
    </message>
    <message>
        <source>The file is not UTF-8 text: it is binary, or UTF-16 without a byte order mark.</source>
        <translation>ファイルがUTF-8のテキストではありません。バイナリか、BOMのないUTF-16です。</translation>
    </message>
    <message>
        <source>Save it as UTF-8.</source>
        <translation>UTF-8で保存してください。</translation>
    </message>
    <message>
        <source>YAML does not allow this control character.</source>
        <translation>YAMLではこの制御文字は使えません。</translation>
    </message>
    <message>
        <source>Delete it.</source>
        <translation>削除してください。</translation>
    </message>
    <message>
        <source>The text is not valid UTF-8 here.</source>
        <translation>この位置のテキストは有効なUTF-8ではありません。</translation>
    </message>
    <message>
        <source>Save the file as UTF-8.</source>
        <translation>ファイルをUTF-8で保存してください。</translation>
    </message>
    <message>
        <source>A non-breaking space stands where YAML needs an ordinary one.</source>
        <translation>通常のスペースが必要な位置にノーブレークスペースがあります。</translation>
    </message>
    <message>
        <source>Replace it with a space; it often comes from a web page.</source>
        <translation>スペースに置き換えてください。Webページからのコピーでよく混入します。</translation>
    </message>
    <message>
        <source>Curly quotes do not quote text in YAML.</source>
        <translation>曲がった引用符は、YAMLでは引用符になりません。</translation>
    </message>
    <message>
        <source>Replace them with straight quotes.</source>
        <translation>半角の引用符に置き換えてください。</translation>
    </message>
    <message>
        <source>This quote is never closed.</source>
        <translation>この引用符が閉じられていません。</translation>
    </message>
    <message>
        <source>Add the closing quote.</source>
        <translation>閉じる引用符を追加してください。</translation>
    </message>
    <message>
        <source>The backslash starts an escape that YAML does not know.</source>
        <translation>バックスラッシュがYAMLにないエスケープを開始しています。</translation>
    </message>
    <message>
        <source>Double the backslash, or use single quotes.</source>
        <translation>バックスラッシュを2つ重ねるか、単一引用符を使ってください。</translation>
    </message>
    <message>
        <source>This line is neither a key nor a list item.</source>
        <translation>この行はキーでもリスト項目でもありません。</translation>
    </message>
    <message>
        <source>Write a colon and a space after the key, or indent the line if it continues a value.</source>
        <translation>キーの後にコロンとスペースを書くか、値の続きであれば行をインデントしてください。</translation>
    </message>
    <message>
        <source>A colon and a space stand where no key can start.</source>
        <translation>キーを開始できない位置にコロンとスペースがあります。</translation>
    </message>
    <message>
        <source>Check the indentation and the colon of the line above, or quote the value.</source>
        <translation>インデントと前の行のコロンを確認するか、値を引用符で囲んでください。</translation>
    </message>
    <message>
        <source>A comma or a closing bracket is missing.</source>
        <translation>カンマまたは閉じ括弧がありません。</translation>
    </message>
    <message>
        <source>Close the bracket, or quote text that contains brackets.</source>
        <translation>括弧を閉じるか、括弧を含む文字列を引用符で囲んでください。</translation>
    </message>
    <message>
        <source>An unquoted value cannot start with this character.</source>
        <translation>引用符のない値はこの文字で始められません。</translation>
    </message>
    <message>
        <source>The indentation of this line fits nothing above it, or text follows a finished value.</source>
        <translation>この行のインデントが前のどの行とも合っていないか、完結した値の後に文字が続いています。</translation>
    </message>
    <message>
        <source>Line it up with the keys or list items it belongs to, or quote the whole value.</source>
        <translation>同じ階層のキーやリスト項目と位置をそろえるか、値全体を引用符で囲んでください。</translation>
    </message>
    <message>
        <source>This is not valid YAML: %1.</source>
        <translation>有効なYAMLではありません: %1。</translation>
    </message>
    <message>
        <source>Check the indentation and quotes on this line and the one above.</source>
        <translation>この行と前の行のインデントと引用符を確認してください。</translation>
    </message>
    <message>
        <source>YAML does not allow a tab in the indentation.</source>
        <translation>YAMLではインデントにタブを使えません。</translation>
    </message>
    <message>
        <source>Indent with spaces.</source>
        <translation>スペースでインデントしてください。</translation>
    </message>
    <message>
        <source>This is a Markdown code fence, not YAML.</source>
        <translation>これはYAMLではなく、Markdownのコードフェンスです。</translation>
    </message>
    <message>
        <source>Delete the ``` lines around the text.</source>
        <translation>テキストの前後の```の行を削除してください。</translation>
    </message>
    <message>
        <source>The file holds a merge conflict marker.</source>
        <translation>ファイルにマージコンフリクトのマーカーがあります。</translation>
    </message>
    <message>
        <source>Resolve the conflict.</source>
        <translation>コンフリクトを解消してください。</translation>
    </message>
    <message>
        <source>%1 is written in a way that cannot be changed safely.</source>
        <translation>%1は、安全に変更できない書き方になっています。</translation>
    </message>
    <message>
        <source>Nothing was changed. Make this edit in the YAML text.</source>
        <translation>何も変更していません。YAMLテキストで編集してください。</translation>
    </message>
    <message>
        <source>%1 is not a finite number, which Helm cannot read.</source>
        <translation>%1は有限の数値ではないため、Helmは読み込めません。</translation>
    </message>
    <message>
        <source>Quote it, or write a number.</source>
        <translation>引用符で囲むか、数値を書いてください。</translation>
    </message>
    <message>
        <source>The value does not have the type that its tag names.</source>
        <translation>値がタグで指定された型ではありません。</translation>
    </message>
    <message>
        <source>Remove the tag.</source>
        <translation>タグを削除してください。</translation>
    </message>
    <message>
        <source>A map or a list stands where a key belongs, as it does with an unquoted {{ … }}.</source>
        <translation>キーの位置にマップまたはリストがあります。引用符のない{{ … }}でもこうなります。</translation>
    </message>
    <message>
        <source>Put the whole value in quotes. Helm does not expand templates in values files.</source>
        <translation>値全体を引用符で囲んでください。Helmは値ファイル内のテンプレートを展開しません。</translation>
    </message>
    <message>
        <source>A key cannot be null.</source>
        <translation>キーをnullにはできません。</translation>
    </message>
    <message>
        <source>Name the key, or quote it.</source>
        <translation>キーに名前を付けるか、引用符で囲んでください。</translation>
    </message>
    <message>
        <source>The merge key &lt;&lt; takes a map or a list of maps.</source>
        <translation>マージキー&lt;&lt;には、マップまたはマップのリストを指定します。</translation>
    </message>
    <message>
        <source>Point it at an anchored map.</source>
        <translation>アンカーを付けたマップを指定してください。</translation>
    </message>
    <message>
        <source>The top level is %1, but Helm needs a map of keys.</source>
        <translation>最上位が%1ですが、Helmにはキーのマップが必要です。</translation>
    </message>
    <message>
        <source>Start each line with a key, a colon and a space, such as “global: ”.</source>
        <translation>各行を「global: 」のように、キー、コロン、スペースで始めてください。</translation>
    </message>
    <message>
        <source>Check, preview and deploy values for the Anyscale operator&apos;s Helm chart.</source>
        <translation>AnyscaleオペレーターのHelmチャートの値をチェック、プレビュー、デプロイします。</translation>
    </message>
    <message>
        <source>Nothing was changed: there is no terminal to ask at.</source>
        <translation>確認に使える端末がないため、何も変更していません。</translation>
    </message>
    <message>
        <source>Add --yes to go ahead.</source>
        <translation>続行するには--yesを付けてください。</translation>
    </message>
    <message>
        <source>Nothing was changed.</source>
        <translation>何も変更していません。</translation>
    </message>
    <message>
        <source>Go ahead without asking.</source>
        <translation>確認せずに続行します。</translation>
    </message>
    <message>
        <source>Type %1 to go ahead:</source>
        <translation>続行するには%1と入力してください:</translation>
    </message>
    <message>
        <source>Results go to standard output, progress and failures to standard error. Secrets are masked. Text follows the system&apos;s language; JSON and SARIF never do.</source>
        <translation>結果は標準出力に、進行状況とエラーは標準エラー出力に出力されます。機密情報はマスクされます。テキストはシステムの言語に従いますが、JSONとSARIFは従いません。</translation>
    </message>
    <message>
        <source>Done, perhaps with warnings.</source>
        <translation>完了しました(警告がある場合を含む)。</translation>
    </message>
    <message>
        <source>Errors were found, or the operation failed.</source>
        <translation>エラーが見つかったか、操作が失敗しました。</translation>
    </message>
    <message>
        <source>Wrong usage, or a file cannot be opened.</source>
        <translation>使い方が誤っているか、ファイルを開けません。</translation>
    </message>
    <message>
        <source>drift found a difference.</source>
        <translation>driftが差分を検出しました。</translation>
    </message>
    <message>
        <source>Print the completion script for %1.</source>
        <translation>%1用の補完スクリプトを出力します。</translation>
    </message>
    <message>
        <source>Print the manual page, for man.</source>
        <translation>man用のマニュアルページを出力します。</translation>
    </message>
    <message>
        <source>A chart for Helm to render, in place of the built-in rules.</source>
        <translation>内蔵ルールの代わりにHelmでレンダリングするチャート。</translation>
    </message>
    <message>
        <source>note: Secrets are masked in this report.</source>
        <translation>注: このレポートでは機密情報がマスクされています。</translation>
    </message>
    <message>
        <source>Standard input can be read only once.</source>
        <translation>標準入力は1回しか読み込めません。</translation>
    </message>
    <message>
        <source>The earlier values: a file for each layer, or a project file.</source>
        <translation>変更前の値。レイヤーごとのファイル、またはプロジェクトファイル。</translation>
    </message>
    <message>
        <source>As --set, for the earlier values.</source>
        <translation>変更前の値に対する--set。</translation>
    </message>
    <message>
        <source>The chart&apos;s version for the earlier values, if it is another.</source>
        <translation>変更前の値のチャートのバージョン(異なる場合)。</translation>
    </message>
    <message>
        <source>One HTML file, or Markdown for a pull request (the default).</source>
        <translation>1つのHTMLファイル、またはプルリクエスト用のMarkdown(デフォルト)。</translation>
    </message>
    <message>
        <source>Say what changes from other values to these, by effect.</source>
        <translation>別の値からこの値への変更を、影響ごとに示します。</translation>
    </message>
    <message>
        <source>The kubeconfig. KUBECONFIG or ~/.kube/config otherwise.</source>
        <translation>kubeconfig。省略時はKUBECONFIGまたは~/.kube/config。</translation>
    </message>
    <message>
        <source>The kubeconfig&apos;s context. The current one otherwise.</source>
        <translation>kubeconfigのコンテキスト。省略時は現在のコンテキスト。</translation>
    </message>
    <message>
        <source>The release&apos;s namespace. anyscale-operator otherwise.</source>
        <translation>リリースのNamespace。省略時はanyscale-operator。</translation>
    </message>
    <message>
        <source>The release&apos;s name. anyscale-operator otherwise.</source>
        <translation>リリース名。省略時はanyscale-operator。</translation>
    </message>
    <message>
        <source>helm, or aks-extension.</source>
        <translation>helmまたはaks-extension。</translation>
    </message>
    <message>
        <source>How long one request to the cluster may take. 30s otherwise.</source>
        <translation>クラスターへのリクエスト1回の制限時間。省略時は30s。</translation>
    </message>
    <message>
        <source>Context %1 (%2)</source>
        <translation>コンテキスト%1 (%2)</translation>
    </message>
    <message>
        <source>--%1 needs a duration such as 90s or 5m.</source>
        <translation>--%1には90sや5mのような期間を指定してください。</translation>
    </message>
    <message>
        <source>The target needs a kind.</source>
        <translation>ターゲットにはkindが必要です。</translation>
    </message>
    <message>
        <source>“%1” is not the name of a namespace.</source>
        <translation>「%1」はNamespaceの名前に使えません。</translation>
    </message>
    <message>
        <source>“%1” is not the name of a release.</source>
        <translation>「%1」はリリースの名前に使えません。</translation>
    </message>
    <message>
        <source>Only this chart gives the instance type %1.</source>
        <translation>インスタンスタイプ%1はこのチャートにだけあります。</translation>
    </message>
    <message>
        <source>Only the built-in rules give the instance type %1.</source>
        <translation>インスタンスタイプ%1は内蔵ルールにだけあります。</translation>
    </message>
    <message>
        <source>This chart and the built-in rules differ on the instance type %1.</source>
        <translation>インスタンスタイプ%1は、このチャートと内蔵ルールで異なります。</translation>
    </message>
    <message>
        <source>Only this chart gives this %1 patch: %2.</source>
        <translation>次の%1パッチはこのチャートにだけあります: %2。</translation>
    </message>
    <message>
        <source>Only the built-in rules give this %1 patch: %2.</source>
        <translation>次の%1パッチは内蔵ルールにだけあります: %2。</translation>
    </message>
    <message>
        <source>This chart puts the patches in another order than the built-in rules do.</source>
        <translation>このチャートは、パッチの順序が内蔵ルールと異なります。</translation>
    </message>
    <message numerus="yes">
        <source>And %n more.</source>
        <translation>
            <numerusform>ほか%n件。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is not among the defaults of this chart, so it may be ignored.</source>
        <translation>%1はこのチャートのデフォルトにないため、無視される可能性があります。</translation>
    </message>
    <message>
        <source>the chart&apos;s defaults</source>
        <translation>チャートのデフォルト</translation>
    </message>
    <message>
        <source>Helm would refuse these values. %1</source>
        <translation>Helmはこの値を拒否します。%1</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>追加</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>変更</translation>
    </message>
    <message>
        <source>No change</source>
        <translation>変更なし</translation>
    </message>
    <message numerus="yes">
        <source>%n change(s)</source>
        <translation>
            <numerusform>%n件の変更</numerusform>
        </translation>
    </message>
    <message>
        <source>No changes: both sets of values have the same effect.</source>
        <translation>変更はありません。どちらの値も効果は同じです。</translation>
    </message>
    <message numerus="yes">
        <source>The values differ in effect, with %n change(s).</source>
        <translation>
            <numerusform>値に実質的な違いがあり、変更は%n件です。</numerusform>
        </translation>
    </message>
    <message>
        <source>Before: %1</source>
        <translation>変更前: %1</translation>
    </message>
    <message>
        <source>After: %1</source>
        <translation>変更後: %1</translation>
    </message>
    <message numerus="yes">
        <source>After the change, the values have %n error(s).</source>
        <translation>
            <numerusform>変更後の値には%n件のエラーがあります。</numerusform>
        </translation>
    </message>
    <message>
        <source>pinned to a zone</source>
        <translation>ゾーン固定</translation>
    </message>
    <message>
        <source>on-demand</source>
        <translation>オンデマンド</translation>
    </message>
    <message>
        <source>spot</source>
        <translation>スポット</translation>
    </message>
    <message>
        <source>head</source>
        <translation>ヘッド</translation>
    </message>
    <message>
        <source>worker</source>
        <translation>ワーカー</translation>
    </message>
    <message>
        <source>on-demand head</source>
        <translation>オンデマンドのヘッド</translation>
    </message>
    <message>
        <source>on-demand worker</source>
        <translation>オンデマンドのワーカー</translation>
    </message>
    <message>
        <source>spot head</source>
        <translation>スポットのヘッド</translation>
    </message>
    <message>
        <source>spot worker</source>
        <translation>スポットのワーカー</translation>
    </message>
    <message>
        <source>Created.</source>
        <translation>作成されます。</translation>
    </message>
    <message>
        <source>Not created. %1</source>
        <translation>作成されません。%1</translation>
    </message>
    <message>
        <source>All instance types</source>
        <translation>すべてのインスタンスタイプ</translation>
    </message>
    <message>
        <source>Pods</source>
        <translation>Pod</translation>
    </message>
    <message>
        <source>Pods of</source>
        <translation>対象のPod</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>フィールド</translation>
    </message>
    <message>
        <source>Ingresses, services and routes</source>
        <translation>Ingress、Service、ルート</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>オブジェクト</translation>
    </message>
    <message>
        <source>Does not fit. %1</source>
        <translation>収まりません。%1</translation>
    </message>
    <message numerus="yes">
        <source>Fits, with %n pod(s) on a node.</source>
        <translation>
            <numerusform>収まります(ノードあたりPod %n個)。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Probably fits, with %n pod(s) on a node.</source>
        <translation>
            <numerusform>おそらく収まります(ノードあたりPod %n個)。</numerusform>
        </translation>
    </message>
    <message>
        <source>Change</source>
        <translation>変更</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>変更前</translation>
    </message>
    <message>
        <source>After</source>
        <translation>変更後</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>指摘</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>ルール</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>場所</translation>
    </message>
    <message>
        <source>Instance types</source>
        <translation>インスタンスタイプ</translation>
    </message>
    <message>
        <source>Fit on node pools</source>
        <translation>ノードプールへの適合</translation>
    </message>
    <message>
        <source>Pool</source>
        <translation>プール</translation>
    </message>
    <message>
        <source>Not compared, because no node pools are known</source>
        <translation>ノードプールの情報がないため、比較していません</translation>
    </message>
    <message>
        <source>Fits no pool.</source>
        <translation>どのプールにも収まりません。</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>キー</translation>
    </message>
    <message>
        <source>Other keys of this chart</source>
        <translation>このチャートのその他のキー</translation>
    </message>
    <message>
        <source>The files have changed on disk since. See the Compare page before you save.</source>
        <translation>その後、ファイルがディスク上で変更されています。保存する前に「比較」ページを確認してください。</translation>
    </message>
    <message>
        <source>Podwright keeps no copy of a secret, so at least one has to be entered again.</source>
        <translation>Podwrightは機密情報のコピーを保持しないため、少なくとも1つは再入力が必要です。</translation>
    </message>
    <message>
        <source>What changes</source>
        <translation>変更内容</translation>
    </message>
    <message>
        <source>Made by Podwright %1. The operator&apos;s objects before patching are a model; the patches are exact.</source>
        <translation>Podwright %1で作成。パッチ適用前のオペレーターのオブジェクトはモデルですが、パッチは正確です。</translation>
    </message>
    <message>
        <source>%1, with chart %2</source>
        <translation>%1(チャート%2)</translation>
    </message>
    <message numerus="yes">
        <source>%1 did not answer within %n second(s).</source>
        <translation>
            <numerusform>%1が%n秒以内に応答しませんでした。</numerusform>
        </translation>
    </message>
    <message>
        <source>Check the network, the VPN and the proxy, and try again.</source>
        <translation>ネットワーク、VPN、プロキシを確認して、再試行してください。</translation>
    </message>
    <message>
        <source>The certificate of %1 is not trusted (%2).</source>
        <translation>%1の証明書は信頼されていません(%2)。</translation>
    </message>
    <message>
        <source>Check that the certificate authority belongs to this server.</source>
        <translation>認証局がこのサーバーのものか確認してください。</translation>
    </message>
    <message>
        <source>No TLS connection to %1 could be made (%2).</source>
        <translation>%1とのTLS接続を確立できませんでした(%2)。</translation>
    </message>
    <message>
        <source>Check the address and the certificates.</source>
        <translation>アドレスと証明書を確認してください。</translation>
    </message>
    <message>
        <source>Cannot connect to %1 (%2).</source>
        <translation>%1に接続できません(%2)。</translation>
    </message>
    <message>
        <source>Check that it is running, and the address, the VPN and the proxy.</source>
        <translation>稼働していることと、アドレス、VPN、プロキシを確認してください。</translation>
    </message>
    <message>
        <source>The connection to %1 broke (%2).</source>
        <translation>%1との接続が切れました(%2)。</translation>
    </message>
    <message>
        <source>Try again.</source>
        <translation>再試行してください。</translation>
    </message>
    <message>
        <source>The program %1 was not found.</source>
        <translation>プログラム%1が見つかりません。</translation>
    </message>
    <message>
        <source>Install it, or add its folder to PATH.</source>
        <translation>インストールするか、そのフォルダーをPATHに追加してください。</translation>
    </message>
    <message>
        <source>%1 cannot be started: %2</source>
        <translation>%1を起動できません: %2</translation>
    </message>
    <message>
        <source>%1 did not finish in time.</source>
        <translation>%1が時間内に終了しませんでした。</translation>
    </message>
    <message>
        <source>%1 failed with status %2.</source>
        <translation>%1がステータス%2で失敗しました。</translation>
    </message>
    <message>
        <source>%1 failed: %2</source>
        <translation>%1が失敗しました: %2</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>キャンセルしました。</translation>
    </message>
    <message>
        <source>%1 cannot be copied: %2</source>
        <translation>%1をコピーできません: %2</translation>
    </message>
    <message>
        <source>There is no chart at %1.</source>
        <translation>%1にチャートがありません。</translation>
    </message>
    <message>
        <source>Name a folder with a Chart.yaml, an archive, or a reference such as %1.</source>
        <translation>Chart.yamlのあるフォルダー、アーカイブ、または%1のような参照を指定してください。</translation>
    </message>
    <message>
        <source>No temporary folder can be made: %1</source>
        <translation>一時フォルダーを作成できません: %1</translation>
    </message>
    <message>
        <source>Fetching the chart %1…</source>
        <translation>チャート%1を取得中…</translation>
    </message>
    <message>
        <source>The chart %1 renders no ConfigMap with instance_types.yaml or patches.yaml.</source>
        <translation>チャート%1は、instance_types.yamlやpatches.yamlを含むConfigMapをレンダリングしません。</translation>
    </message>
    <message>
        <source>Name the Anyscale operator&apos;s chart.</source>
        <translation>Anyscaleオペレーターのチャートを指定してください。</translation>
    </message>
    <message>
        <source>The chart renders a %1 that the operator cannot read.</source>
        <translation>チャートがレンダリングする%1をオペレーターは読み込めません。</translation>
    </message>
    <message>
        <source>%1 is not Helm 3 or 4.</source>
        <translation>%1はHelm 3でも4でもありません。</translation>
    </message>
    <message>
        <source>Install Helm 3 or 4 and put it in PATH, or name it in PODWRIGHT_HELM.</source>
        <translation>Helm 3または4をインストールしてPATHに置くか、PODWRIGHT_HELMで指定してください。</translation>
    </message>
    <message>
        <source>Line %1 of the release&apos;s manifest cannot be read.</source>
        <translation>リリースのマニフェストの%1行目を読み込めません。</translation>
    </message>
    <message>
        <source>The cluster does not accept the credentials of “%1” (401 Unauthorized).</source>
        <translation>クラスターが「%1」の認証情報を受け付けません(401 Unauthorized)。</translation>
    </message>
    <message>
        <source>The token may have expired: sign in again, or fetch a new kubeconfig.</source>
        <translation>トークンの有効期限が切れている可能性があります。サインインし直すか、新しいkubeconfigを取得してください。</translation>
    </message>
    <message>
        <source>The cluster refuses: %1.</source>
        <translation>クラスターに拒否されました: %1。</translation>
    </message>
    <message>
        <source>Ask its administrator for this right, or use another context.</source>
        <translation>管理者にこの権限を依頼するか、別のコンテキストを使ってください。</translation>
    </message>
    <message>
        <source>The cluster answers: %1.</source>
        <translation>クラスターの応答: %1。</translation>
    </message>
    <message>
        <source>The cluster keeps answering 429, too many requests.</source>
        <translation>クラスターが429(リクエスト過多)を返し続けています。</translation>
    </message>
    <message>
        <source>Wait a minute, and try again.</source>
        <translation>1分ほど待ってから再試行してください。</translation>
    </message>
    <message>
        <source>The cluster is busy; trying again.</source>
        <translation>クラスターが混雑しています。再試行します。</translation>
    </message>
    <message>
        <source>%1 does not answer as a Kubernetes API server does.</source>
        <translation>%1の応答はKubernetes APIサーバーのものではありません。</translation>
    </message>
    <message>
        <source>Check the address and the proxy.</source>
        <translation>アドレスとプロキシを確認してください。</translation>
    </message>
    <message>
        <source>%1 is not PEM in base64.</source>
        <translation>%1はbase64のPEMではありません。</translation>
    </message>
    <message>
        <source>There is no kubeconfig at %1.</source>
        <translation>%1にkubeconfigがありません。</translation>
    </message>
    <message>
        <source>Get one from your cloud, as az aks get-credentials does, or name the file.</source>
        <translation>az aks get-credentialsなどでクラウドから取得するか、ファイルを指定してください。</translation>
    </message>
    <message>
        <source>The kubeconfig %1 is not valid YAML.</source>
        <translation>kubeconfig %1は有効なYAMLではありません。</translation>
    </message>
    <message>
        <source>The kubeconfig has no current context.</source>
        <translation>kubeconfigに現在のコンテキストがありません。</translation>
    </message>
    <message>
        <source>The kubeconfig has no context “%1”.</source>
        <translation>kubeconfigにコンテキスト「%1」がありません。</translation>
    </message>
    <message>
        <source>The context “%1” names no cluster with a server.</source>
        <translation>コンテキスト「%1」に、serverを持つクラスターの指定がありません。</translation>
    </message>
    <message>
        <source>The context “%1” signs in through an auth-provider.</source>
        <translation>コンテキスト「%1」はauth-providerでサインインします。</translation>
    </message>
    <message>
        <source>Change it to an exec plugin, as kubelogin convert-kubeconfig does.</source>
        <translation>kubelogin convert-kubeconfigなどでexecプラグインに変更してください。</translation>
    </message>
    <message>
        <source>Signing in to “%1” failed. %2</source>
        <translation>「%1」へのサインインに失敗しました。%2</translation>
    </message>
    <message>
        <source>Sign in to your cloud in a terminal, and try again.</source>
        <translation>端末でクラウドにサインインしてから、再試行してください。</translation>
    </message>
    <message>
        <source>%1 did not print an ExecCredential of version %2.</source>
        <translation>%1はバージョン%2のExecCredentialを出力しませんでした。</translation>
    </message>
    <message>
        <source>Creating the namespace %1…</source>
        <translation>Namespace %1を作成中…</translation>
    </message>
    <message>
        <source>The project has no such cloud resource.</source>
        <translation>プロジェクトにそのクラウドリソースはありません。</translation>
    </message>
    <message>
        <source>The project has several cloud resources.</source>
        <translation>プロジェクトに複数のクラウドリソースがあります。</translation>
    </message>
    <message>
        <source>Choose one with --name.</source>
        <translation>--nameで1つ選んでください。</translation>
    </message>
    <message>
        <source>Azure Resource Manager&apos;s address, if not the public cloud&apos;s.</source>
        <translation>Azure Resource Managerのアドレス(パブリッククラウド以外の場合)。</translation>
    </message>
    <message>
        <source>az, device-code or service-principal. The secret comes from AZURE_CLIENT_SECRET.</source>
        <translation>az、device-code、service-principalのいずれか。シークレットはAZURE_CLIENT_SECRETから取得します。</translation>
    </message>
    <message>
        <source>The tenant to sign in to. AZURE_TENANT_ID otherwise.</source>
        <translation>サインイン先のテナント。省略時はAZURE_TENANT_ID。</translation>
    </message>
    <message>
        <source>The app to sign in as. AZURE_CLIENT_ID otherwise.</source>
        <translation>サインインに使うアプリ。省略時はAZURE_CLIENT_ID。</translation>
    </message>
    <message>
        <source>Microsoft Entra&apos;s address. AZURE_AUTHORITY_HOST otherwise.</source>
        <translation>Microsoft Entraのアドレス。省略時はAZURE_AUTHORITY_HOST。</translation>
    </message>
    <message>
        <source>Look only in this subscription.</source>
        <translation>このサブスクリプション内だけを検索します。</translation>
    </message>
    <message>
        <source>Look only in this resource group.</source>
        <translation>このリソースグループ内だけを検索します。</translation>
    </message>
    <message>
        <source>The Anyscale cloud&apos;s ARM ID, or its name.</source>
        <translation>AnyscaleクラウドのARM IDまたは名前。</translation>
    </message>
    <message>
        <source>No cloud resource is named.</source>
        <translation>クラウドリソースが指定されていません。</translation>
    </message>
    <message>
        <source>cloudName is %1, but the chosen cloud is %2.</source>
        <translation>cloudNameは%1ですが、選択したクラウドは%2です。</translation>
    </message>
    <message>
        <source>Make them the same.</source>
        <translation>一致させてください。</translation>
    </message>
    <message>
        <source>%1: fixed: %2 is now %3.</source>
        <translation>%1: 修正済み: %2を%3にしました。</translation>
    </message>
    <message>
        <source>Show the head pods&apos; disruption budget.</source>
        <translation>ヘッドPodのDisruption Budgetを表示します。</translation>
    </message>
    <message>
        <source>Remove that budget, so that a cluster upgrade can drain nodes.</source>
        <translation>クラスターのアップグレードでノードをドレインできるよう、そのBudgetを削除します。</translation>
    </message>
    <message>
        <source>Put that budget back.</source>
        <translation>そのBudgetを元に戻します。</translation>
    </message>
    <message>
        <source>Find an AWS load balancer&apos;s hostname and store it as the ingress address.</source>
        <translation>AWSロードバランサーのホスト名を調べ、Ingressのアドレスとして保存します。</translation>
    </message>
    <message>
        <source>The ingress group. Otherwise the one that the patches set.</source>
        <translation>Ingressグループ。省略時はパッチで設定されるグループ。</translation>
    </message>
    <message>
        <source>The load balancer is internal.</source>
        <translation>内部向けのロードバランサーです。</translation>
    </message>
    <message>
        <source>How long to wait. 5m otherwise.</source>
        <translation>待機時間。省略時は5m。</translation>
    </message>
    <message>
        <source>There are no values to deploy.</source>
        <translation>デプロイする値がありません。</translation>
    </message>
    <message>
        <source>The values or the extension are not those that the plan was made for.</source>
        <translation>値または拡張機能が、プラン作成時のものと異なります。</translation>
    </message>
    <message>
        <source>Make a new plan.</source>
        <translation>プランを作成し直してください。</translation>
    </message>
    <message>
        <source>No AKS cluster is named.</source>
        <translation>AKSクラスターが指定されていません。</translation>
    </message>
    <message>
        <source>Give its ARM ID or its name with --aks-cluster.</source>
        <translation>--aks-clusterでARM IDまたは名前を指定してください。</translation>
    </message>
    <message>
        <source>For the AKS extension: the cluster&apos;s ARM ID, or its name.</source>
        <translation>AKS拡張機能用: クラスターのARM IDまたは名前。</translation>
    </message>
    <message>
        <source>Pin the extension to this version, or auto.</source>
        <translation>拡張機能を固定するバージョン、またはauto。</translation>
    </message>
    <message>
        <source>The extension&apos;s release train. stable at first.</source>
        <translation>拡張機能のリリーストレイン。初回はstable。</translation>
    </message>
    <message>
        <source>From the release&apos;s values to these</source>
        <translation>リリースの値からこの値への変更</translation>
    </message>
    <message>
        <source>%1 is written. Deploy it to make the release agree.</source>
        <translation>%1に書き込みました。デプロイしてリリースを一致させてください。</translation>
    </message>
    <message>
        <source>List the release&apos;s revisions.</source>
        <translation>リリースのリビジョンを一覧表示します。</translation>
    </message>
    <message>
        <source>Show the release, the operator&apos;s health and Pending pods.</source>
        <translation>リリース、オペレーターの状態、PendingのPodを表示します。</translation>
    </message>
    <message>
        <source>Write the direct edits into the last values file.</source>
        <translation>直接の編集を最後の値ファイルに書き込みます。</translation>
    </message>
    <message>
        <source>Print the cluster&apos;s nodes as a pools file.</source>
        <translation>クラスターのノードをプールファイルとして出力します。</translation>
    </message>
    <message>
        <source>There is no values file to write to.</source>
        <translation>書き込み先の値ファイルがありません。</translation>
    </message>
    <message>
        <source>No chart is named, and a deployment never assumes one.</source>
        <translation>チャートが指定されていません。デプロイではチャートを推定しません。</translation>
    </message>
    <message>
        <source>Add --chart PATH|REF or --chart-version VERSION.</source>
        <translation>--chart PATH|REFまたは--chart-version VERSIONを付けてください。</translation>
    </message>
    <message>
        <source>Done. The release is at revision %1.</source>
        <translation>完了しました。リリースはリビジョン%1です。</translation>
    </message>
    <message>
        <source>Done.</source>
        <translation>完了しました。</translation>
    </message>
    <message>
        <source>--strict refuses values with findings. %1</source>
        <translation>--strictでは指摘のある値は拒否されます。%1</translation>
    </message>
    <message>
        <source>“%1” is not a revision.</source>
        <translation>「%1」はリビジョンではありません。</translation>
    </message>
    <message>
        <source>podwright-cli history lists them.</source>
        <translation>podwright-cli historyで一覧を確認できます。</translation>
    </message>
    <message>
        <source>Go on although Flux, Argo CD or the AKS extension manages the release.</source>
        <translation>Flux、Argo CD、AKS拡張機能がリリースを管理していても続行します。</translation>
    </message>
    <message>
        <source>Also send the previewed pods and ingresses to the cluster as a dry run.</source>
        <translation>プレビューしたPodとIngressも、ドライランでクラスターに送信します。</translation>
    </message>
    <message>
        <source>Do not wait until the operator is Ready.</source>
        <translation>オペレーターがReadyになるのを待ちません。</translation>
    </message>
    <message>
        <source>Show what a deploy would change: values, manifests and pods.</source>
        <translation>デプロイで変わる値、マニフェスト、Podを表示します。</translation>
    </message>
    <message>
        <source>Save the plan for deploy --plan.</source>
        <translation>deploy --plan用にプランを保存します。</translation>
    </message>
    <message>
        <source>Install or upgrade the operator, after showing the plan.</source>
        <translation>プランを表示してから、オペレーターをインストールまたはアップグレードします。</translation>
    </message>
    <message>
        <source>Apply this saved plan, unless it is stale.</source>
        <translation>保存したこのプランを、古くなっていなければ適用します。</translation>
    </message>
    <message>
        <source>Write the two ConfigMaps directly. The next deploy replaces that.</source>
        <translation>2つのConfigMapを直接書き込みます。次のデプロイで置き換えられます。</translation>
    </message>
    <message>
        <source>Go back to an earlier revision, the previous one by default.</source>
        <translation>以前のリビジョン(デフォルトは直前)に戻します。</translation>
    </message>
    <message>
        <source>Remove the operator&apos;s release.</source>
        <translation>オペレーターのリリースを削除します。</translation>
    </message>
    <message>
        <source>The folder %1 cannot be made.</source>
        <translation>フォルダー%1を作成できません。</translation>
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
        <translation>PROVIDER</translation>
    </message>
    <message>
        <source>REGION</source>
        <translation>REGION</translation>
    </message>
    <message>
        <source>STATE</source>
        <translation>STATE</translation>
    </message>
    <message>
        <source>ID</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>To delete and recreate it, run resource create --recreate.</source>
        <translation>削除して再作成するには、resource create --recreateを実行してください。</translation>
    </message>
    <message>
        <source>Its ID, provider and identity go into %1.</source>
        <translation>リソースID、プロバイダー、認証IDは%1に書き込まれます。</translation>
    </message>
    <message>
        <source>%1 has the ID %2.</source>
        <translation>%1のIDは%2です。</translation>
    </message>
    <message>
        <source>%1 (%2) will be deleted from %3.</source>
        <translation>%1 (%2)を%3から削除します。</translation>
    </message>
    <message>
        <source>%1 is deleted.</source>
        <translation>%1を削除しました。</translation>
    </message>
    <message>
        <source>%1 does not exist, so there is nothing to delete.</source>
        <translation>%1は存在しないため、削除するものはありません。</translation>
    </message>
    <message>
        <source>How long to wait for the outcome.</source>
        <translation>結果を待つ時間。</translation>
    </message>
    <message>
        <source>Write files into this folder: the first four formats, or the chosen one.</source>
        <translation>このフォルダーに、最初の4形式または指定した形式のファイルを書き込みます。</translation>
    </message>
    <message>
        <source>The cldrsrc_ ID, for the values and the gateway.</source>
        <translation>値とGatewayに使うcldrsrc_のID。</translation>
    </message>
    <message>
        <source>Delete the resource first if it exists with other fields.</source>
        <translation>リソースが異なるフィールドで存在する場合は、先に削除します。</translation>
    </message>
    <message>
        <source>List the cloud resources in Azure.</source>
        <translation>Azureのクラウドリソースを一覧表示します。</translation>
    </message>
    <message>
        <source>Delete a cloud resource.</source>
        <translation>クラウドリソースを削除します。</translation>
    </message>
    <message>
        <source>The gateway&apos;s name and address go into %1.</source>
        <translation>Gatewayの名前とアドレスは%1に書き込まれます。</translation>
    </message>
    <message>
        <source>The gateway has the address %1.</source>
        <translation>Gatewayのアドレスは%1です。</translation>
    </message>
    <message>
        <source>The rules are written. Reload the console with a hard refresh.</source>
        <translation>ルールを書き込みました。コンソールを強制再読み込みしてください。</translation>
    </message>
    <message>
        <source>%1 has passed.</source>
        <translation>%1は検証に合格しました。</translation>
    </message>
    <message>
        <source>--submit needs --out FILE.</source>
        <translation>--submitには--out FILEが必要です。</translation>
    </message>
    <message>
        <source>The job is submitted.</source>
        <translation>ジョブを送信しました。</translation>
    </message>
    <message>
        <source>Only check the hostnames and certificates of the gateway that is there.</source>
        <translation>既存のGatewayのホスト名と証明書の確認だけを行います。</translation>
    </message>
    <message>
        <source>Give the load balancer a private address.</source>
        <translation>ロードバランサーにプライベートアドレスを割り当てます。</translation>
    </message>
    <message>
        <source>Envoy Gateway&apos;s chart, such as a mirror&apos;s.</source>
        <translation>Envoy Gatewayのチャート(ミラーのものなど)。</translation>
    </message>
    <message>
        <source>That chart&apos;s version.</source>
        <translation>そのチャートのバージョン。</translation>
    </message>
    <message>
        <source>Install the gateway, and put its address into the last values file.</source>
        <translation>Gatewayをインストールし、そのアドレスを最後の値ファイルに書き込みます。</translation>
    </message>
    <message>
        <source>Let Anyscale&apos;s console read the bucket, keeping its other rules.</source>
        <translation>ほかのルールを保ったまま、Anyscaleのコンソールにバケットの読み取りを許可します。</translation>
    </message>
    <message>
        <source>Also launch a real workspace.</source>
        <translation>実際のワークスペースも起動します。</translation>
    </message>
    <message>
        <source>Check the operator&apos;s pods, and run anyscale cloud verify.</source>
        <translation>オペレーターのPodを確認し、anyscale cloud verifyを実行します。</translation>
    </message>
    <message>
        <source>Another resource to try, in this order.</source>
        <translation>指定した順に試すほかのリソース。</translation>
    </message>
    <message>
        <source>The head node&apos;s instance type.</source>
        <translation>ヘッドノードのインスタンスタイプ。</translation>
    </message>
    <message>
        <source>The workers&apos; instance type.</source>
        <translation>ワーカーのインスタンスタイプ。</translation>
    </message>
    <message>
        <source>What the job runs.</source>
        <translation>ジョブで実行する内容。</translation>
    </message>
    <message>
        <source>Write the job to this file.</source>
        <translation>ジョブをこのファイルに書き込みます。</translation>
    </message>
    <message>
        <source>Submit it through the anyscale program.</source>
        <translation>anyscaleプログラムで送信します。</translation>
    </message>
    <message>
        <source>Write a job.yaml that runs on a cloud resource.</source>
        <translation>クラウドリソースで実行するjob.yamlを出力します。</translation>
    </message>
    <message>
        <source>%1 is not set, so the operator cannot present the resource&apos;s anyscaleOperatorIamIdentity.</source>
        <translation>%1が未設定のため、オペレーターはリソースのanyscaleOperatorIamIdentityを提示できません。</translation>
    </message>
    <message>
        <source>%1 and the resource&apos;s anyscaleOperatorIamIdentity are both %2, so one is wrong. The operator takes the managed identity&apos;s client ID, and the resource its principal ID.</source>
        <translation>%1とリソースのanyscaleOperatorIamIdentityがどちらも%2のため、一方が誤っています。オペレーターにはマネージドIDのクライアントID、リソースにはプリンシパルIDを指定します。</translation>
    </message>
    <message>
        <source>%1 is %2, but the client ID of the resource&apos;s managed identity is %3.</source>
        <translation>%1は%2ですが、リソースのマネージドIDのクライアントIDは%3です。</translation>
    </message>
    <message>
        <source>%1 is %2, but the resource&apos;s anyscaleOperatorIamIdentity is %3, so the operator cannot register. Make them the same.</source>
        <translation>%1は%2ですが、リソースのanyscaleOperatorIamIdentityは%3のため、オペレーターを登録できません。一致させてください。</translation>
    </message>
    <message>
        <source>The resource is in a cloud on Azure, so %1 must be %2. No other control plane knows it.</source>
        <translation>リソースはAzure上のクラウドにあるため、%1は%2にする必要があります。ほかのコントロールプレーンはこのリソースを認識しません。</translation>
    </message>
    <message>
        <source>%1 is %2, but the resource&apos;s region is %3. Both name where the cluster runs.</source>
        <translation>%1は%2ですが、リソースのリージョンは%3です。どちらもクラスターが動く場所を指定します。</translation>
    </message>
    <message>
        <source>%1 is %2, but the resource %3 has the ID %4.</source>
        <translation>%1は%2ですが、リソース%3のIDは%4です。</translation>
    </message>
    <message>
        <source>%1 is %2, but the resource&apos;s provider is %3, so the operator cannot register as it. Set it to %4, with that provider&apos;s identity.</source>
        <translation>%1は%2ですが、リソースのプロバイダーは%3のため、オペレーターをこのリソースとして登録できません。%4に設定し、そのプロバイダーの認証IDを指定してください。</translation>
    </message>
    <message>
        <source>“%1” is not a taint such as sku=gpu:NoSchedule.</source>
        <translation>「%1」は、sku=gpu:NoScheduleのようなTaintではありません。</translation>
    </message>
    <message>
        <source>%1 cannot be a label. %2</source>
        <translation>%1はラベルに使えません。%2</translation>
    </message>
    <message>
        <source>“%1” cannot name a tag. A name has none of &lt; &gt; % &amp; \ ? and /.</source>
        <translation>「%1」はタグ名に使えません。名前に &lt; &gt; % &amp; \ ? / は含められません。</translation>
    </message>
    <message>
        <source>A pool&apos;s name has up to 12 lower-case letters and digits, and starts with a letter.</source>
        <translation>プール名は英小文字と数字で12文字までとし、英字で始めます。</translation>
    </message>
    <message>
        <source>Choose a machine size.</source>
        <translation>マシンサイズを選択してください。</translation>
    </message>
    <message>
        <source>A pool has 0 to 1000 nodes.</source>
        <translation>プールのノード数は0～1000です。</translation>
    </message>
    <message>
        <source>The autoscaler&apos;s maximum must be above 0, and not below its minimum.</source>
        <translation>オートスケーラーの最大値は、0より大きく、最小値以上にする必要があります。</translation>
    </message>
    <message>
        <source>The number of nodes must lie within the autoscaler&apos;s range.</source>
        <translation>ノード数はオートスケーラーの範囲内にする必要があります。</translation>
    </message>
    <message>
        <source>A system pool needs at least one node.</source>
        <translation>システムプールには1台以上のノードが必要です。</translation>
    </message>
    <message>
        <source>This subscription cannot use %1 in the cluster&apos;s region.</source>
        <translation>このサブスクリプションでは、クラスターのリージョンで%1を使えません。</translation>
    </message>
    <message>
        <source>At its largest the pool needs %1 more cores, but the quota “%2” has %3 left. Ask Azure for more.</source>
        <translation>プールの最大時にはあと%1コア必要ですが、クォータ「%2」の残りは%3です。Azureに引き上げを申請してください。</translation>
    </message>
    <message>
        <source>“%1” is not the ARM ID of a resource of the type %2.</source>
        <translation>「%1」は、種類が%2のリソースのARM IDではありません。</translation>
    </message>
    <message>
        <source>It looks like /subscriptions/ID/resourceGroups/GROUP/providers/%1/NAME.</source>
        <translation>/subscriptions/ID/resourceGroups/GROUP/providers/%1/NAMEのような形式です。</translation>
    </message>
    <message>
        <source>The cloud&apos;s ARM ID is not known.</source>
        <translation>クラウドのARM IDが不明です。</translation>
    </message>
    <message>
        <source>Sign in and pick the cloud.</source>
        <translation>サインインしてクラウドを選択してください。</translation>
    </message>
    <message>
        <source>The listener %1 serves %2, but a cloud on Azure needs %3.</source>
        <translation>リスナー%1のホスト名は%2ですが、Azure上のクラウドには%3が必要です。</translation>
    </message>
    <message>
        <source>No HTTPS listener has the hostname %1.</source>
        <translation>ホスト名が%1のHTTPSリスナーがありません。</translation>
    </message>
    <message>
        <source>The listener %1 does not use this resource&apos;s certificate, %2.</source>
        <translation>リスナー%1は、このリソースの証明書%2を使っていません。</translation>
    </message>
    <message>
        <source>The listener %1 is not on port 443.</source>
        <translation>リスナー%1のポートが443ではありません。</translation>
    </message>
    <message>
        <source>A job needs a name and an entrypoint.</source>
        <translation>ジョブには名前とエントリーポイントが必要です。</translation>
    </message>
    <message>
        <source>A job needs at least one cloud resource, by its name.</source>
        <translation>ジョブには、1つ以上のクラウドリソースを名前で指定する必要があります。</translation>
    </message>
    <message>
        <source>The cloud resources to fall back across must differ.</source>
        <translation>フォールバック先のクラウドリソースは重複できません。</translation>
    </message>
    <message>
        <source>“%1” is not a duration such as 15m.</source>
        <translation>「%1」は15mのような期間ではありません。</translation>
    </message>
    <message>
        <source>%1 is “%2”. %3</source>
        <translation>%1は「%2」です。%3</translation>
    </message>
    <message>
        <source>%1 is required. %2</source>
        <translation>%1は必須です。%2</translation>
    </message>
    <message>
        <source>%1 must be text in quotes, but it is %2.</source>
        <translation>%1は引用符で囲んだ文字列にする必要がありますが、%2です。</translation>
    </message>
    <message>
        <source>It starts or ends with white space.</source>
        <translation>先頭または末尾に空白があります。</translation>
    </message>
    <message>
        <source>Use up to 256 letters, digits, dashes and underscores.</source>
        <translation>英字、数字、ハイフン、アンダースコアを256文字まで使ってください。</translation>
    </message>
    <message>
        <source>It is only the last segment of the cloud&apos;s ARM ID.</source>
        <translation>クラウドのARM IDの最後のセグメントだけを指定します。</translation>
    </message>
    <message>
        <source>It is the last segment of the cloud&apos;s ARM ID.</source>
        <translation>クラウドのARM IDの最後のセグメントを指定します。</translation>
    </message>
    <message>
        <source>It is exactly Azure, AWS, GCP or Generic.</source>
        <translation>Azure、AWS、GCP、Genericのいずれかを正確に指定します。</translation>
    </message>
    <message>
        <source>Podwright knows no such %1 region.</source>
        <translation>Podwrightが把握している%1のリージョンにはありません。</translation>
    </message>
    <message>
        <source>It is the Azure region of the cloud, such as westus2, wherever compute runs.</source>
        <translation>処理の実行場所にかかわらず、westus2のようなクラウドのAzureリージョンを指定します。</translation>
    </message>
    <message>
        <source>Azure writes it in lower case, without spaces.</source>
        <translation>Azureでは、スペースなしの小文字で表記します。</translation>
    </message>
    <message>
        <source>Use up to 35 lower-case letters and digits, with single dashes between them.</source>
        <translation>英小文字と数字を35文字まで使い、間のハイフンは連続させないでください。</translation>
    </message>
    <message>
        <source>It is not a region of %1.</source>
        <translation>%1のリージョンではありません。</translation>
    </message>
    <message>
        <source>It is the region where the cluster runs.</source>
        <translation>クラスターが動くリージョンを指定します。</translation>
    </message>
    <message>
        <source>Write abfss://CONTAINER@ACCOUNT.dfs.core.windows.net or azure://CONTAINER.</source>
        <translation>abfss://CONTAINER@ACCOUNT.dfs.core.windows.net または azure://CONTAINER と書いてください。</translation>
    </message>
    <message>
        <source>A container&apos;s name has 3 to 63 lower-case letters, digits and single dashes.</source>
        <translation>コンテナ名は、英小文字、数字、連続しないハイフンで3～63文字です。</translation>
    </message>
    <message>
        <source>A storage account&apos;s name has 3 to 24 lower-case letters and digits.</source>
        <translation>ストレージアカウント名は、英小文字と数字で3～24文字です。</translation>
    </message>
    <message>
        <source>An abfss address names the account&apos;s dfs host.</source>
        <translation>abfssのアドレスには、アカウントのdfsホストを指定します。</translation>
    </message>
    <message>
        <source>Write it as %1://BUCKET.</source>
        <translation>%1://BUCKETの形式で書いてください。</translation>
    </message>
    <message>
        <source>It names the bucket only, with nothing after it.</source>
        <translation>バケットだけを指定し、後ろには何も付けません。</translation>
    </message>
    <message>
        <source>A bucket&apos;s name has 3 to 63 lower-case letters, digits, dots and dashes.</source>
        <translation>バケット名は、英小文字、数字、ドット、ハイフンで3～63文字です。</translation>
    </message>
    <message>
        <source>%1 is required on Azure. It is the storage account&apos;s blob endpoint.</source>
        <translation>Azureでは%1が必須です。ストレージアカウントのBLOBエンドポイントを指定します。</translation>
    </message>
    <message>
        <source>It is a scheme and a host, with no path, query or credentials.</source>
        <translation>パス、クエリ、認証情報を含めず、スキームとホストを指定します。</translation>
    </message>
    <message>
        <source>%1 holds credentials or a query. %2</source>
        <translation>%1に認証情報またはクエリが含まれています。%2</translation>
    </message>
    <message>
        <source>On Azure it starts with https://.</source>
        <translation>Azureではhttps://で始まります。</translation>
    </message>
    <message>
        <source>Azure may accept the final slash, and job logs are then lost for good.</source>
        <translation>Azureは末尾のスラッシュを受け付けることがあり、その場合ジョブのログは永久に失われます。</translation>
    </message>
    <message>
        <source>That is not the blob endpoint of the bucket&apos;s storage account.</source>
        <translation>バケットのストレージアカウントのBLOBエンドポイントではありません。</translation>
    </message>
    <message>
        <source>On %1, leave it empty unless the storage is S3-compatible.</source>
        <translation>%1では、S3互換ストレージでない限り空にしてください。</translation>
    </message>
    <message>
        <source>On Azure it is the managed identity&apos;s principal ID, a GUID.</source>
        <translation>AzureではマネージドIDのプリンシパルID(GUID)です。</translation>
    </message>
    <message>
        <source>%1 is not used with the provider Generic, whose operator signs in with a CLI token. Leave it empty.</source>
        <translation>プロバイダーがGenericの場合、オペレーターはCLIトークンでサインインするため、%1は使われません。空にしてください。</translation>
    </message>
    <message>
        <source>That is the guide&apos;s example. Put in the real principal ID.</source>
        <translation>これはガイドの例です。実際のプリンシパルIDを入力してください。</translation>
    </message>
    <message>
        <source>The client ID and the principal ID are two different GUIDs.</source>
        <translation>クライアントIDとプリンシパルIDは別々のGUIDです。</translation>
    </message>
    <message>
        <source>The template has no parameter computeStack, because the stack is always K8S. Remove it.</source>
        <translation>スタックは常にK8Sのため、テンプレートにパラメーターcomputeStackはありません。削除してください。</translation>
    </message>
    <message>
        <source>The template has no parameter %1, so Azure refuses the deployment.</source>
        <translation>テンプレートにパラメーター%1がないため、Azureはデプロイを拒否します。</translation>
    </message>
    <message>
        <source>Remove it.</source>
        <translation>削除してください。</translation>
    </message>
    <message>
        <source>%1 is given twice. Remove one.</source>
        <translation>%1が2回指定されています。どちらかを削除してください。</translation>
    </message>
    <message>
        <source>%1 refers to a key vault, which Podwright does not read. It is no secret, so write its value.</source>
        <translation>%1はキーコンテナーを参照していますが、Podwrightはこれを読み取りません。機密情報ではないため、値を直接書いてください。</translation>
    </message>
    <message>
        <source>Write %1 as { &quot;value&quot;: &quot;…&quot; }.</source>
        <translation>%1は{ &quot;value&quot;: &quot;…&quot; }の形式で書いてください。</translation>
    </message>
    <message>
        <source>%1 has no value, and the template has no default for it, so az cannot deploy this file. Give the bucket&apos;s region. Podwright itself sends the cluster&apos;s.</source>
        <translation>%1に値がなく、テンプレートにもデフォルトがないため、azはこのファイルをデプロイできません。バケットのリージョンを指定してください。Podwright自身はクラスターのリージョンを送信します。</translation>
    </message>
    <message>
        <source>This is a template, not its parameters.</source>
        <translation>これはパラメーターではなくテンプレートです。</translation>
    </message>
    <message>
        <source>Use the parameters file, such as cloudresource.parameters.json.</source>
        <translation>cloudresource.parameters.jsonなどのパラメーターファイルを使ってください。</translation>
    </message>
    <message>
        <source>This is not an ARM parameters file.</source>
        <translation>これはARMパラメーターファイルではありません。</translation>
    </message>
    <message>
        <source>It needs a map called parameters, with an entry such as &quot;provider&quot;: { &quot;value&quot;: &quot;Azure&quot; }.</source>
        <translation>&quot;provider&quot;: { &quot;value&quot;: &quot;Azure&quot; }のようなエントリを持つ、parametersというマップが必要です。</translation>
    </message>
    <message>
        <source>%1 cannot be changed in place.</source>
        <translation>%1は直接変更できません。</translation>
    </message>
    <message>
        <source>Save under a new name.</source>
        <translation>別の名前で保存してください。</translation>
    </message>
    <message>
        <source>Run this beside %1 and %2.</source>
        <translation>%1と%2がある場所で実行してください。</translation>
    </message>
    <message>
        <source>First replace %1 and %2 by those of the cloud.</source>
        <translation>先に%1と%2をクラウドのものに置き換えてください。</translation>
    </message>
    <message>
        <source>The gateway&apos;s certificates are named after the resource&apos;s cldrsrc_ ID, which is not known.</source>
        <translation>Gatewayの証明書名はリソースのcldrsrc_のIDから決まりますが、そのIDが不明です。</translation>
    </message>
    <message>
        <source>Create the resource first.</source>
        <translation>先にリソースを作成してください。</translation>
    </message>
    <message>
        <source>Azure&apos;s reply cannot be read.</source>
        <translation>Azureの応答を解釈できません。</translation>
    </message>
    <message>
        <source>Check the endpoint and the proxy, and try again.</source>
        <translation>エンドポイントとプロキシを確認して、再試行してください。</translation>
    </message>
    <message>
        <source>The reply links to “%1”, which is not on %2, so it was not followed.</source>
        <translation>応答のリンク先「%1」は%2上にないため、アクセスしませんでした。</translation>
    </message>
    <message>
        <source>A token goes only to the ARM endpoint. Check the endpoint and the proxy.</source>
        <translation>トークンはARMエンドポイントにのみ送信します。エンドポイントとプロキシを確認してください。</translation>
    </message>
    <message numerus="yes">
        <source>Azure is busy; trying again in %n second(s).</source>
        <translation>
            <numerusform>Azureが混雑しています。%n秒後に再試行します。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 Asking again.</source>
        <translation>%1再度問い合わせます。</translation>
    </message>
    <message>
        <source>Stopped watching. Azure carries on with what it has accepted.</source>
        <translation>監視を停止しました。Azureは受け付け済みの処理を続行します。</translation>
    </message>
    <message>
        <source>Run the same step again to follow it.</source>
        <translation>経過を追うには、同じ手順をもう一度実行してください。</translation>
    </message>
    <message>
        <source>Azure has not finished in time, and carries on.</source>
        <translation>Azureの処理は時間内に完了せず、続行中です。</translation>
    </message>
    <message>
        <source>Azure reports: %1</source>
        <translation>Azureからの報告: %1</translation>
    </message>
    <message>
        <source>%1 Looking at what Azure has done.</source>
        <translation>%1Azureの処理結果を確認します。</translation>
    </message>
    <message>
        <source>This subscription does not have the API version %1 of Anyscale.Platform yet. The service is a preview: ask Anyscale for access.</source>
        <translation>このサブスクリプションでは、Anyscale.PlatformのAPIバージョン%1をまだ使えません。このサービスはプレビューです。Anyscaleにアクセスを申請してください。</translation>
    </message>
    <message>
        <source>This subscription or region does not offer the API version.</source>
        <translation>このサブスクリプションまたはリージョンでは、そのAPIバージョンは提供されていません。</translation>
    </message>
    <message>
        <source>A cloud resource&apos;s fields are fixed at creation. Delete it and create it again, or choose another name.</source>
        <translation>クラウドリソースのフィールドは作成時に確定します。削除して再作成するか、別の名前にしてください。</translation>
    </message>
    <message>
        <source>Register the provider that Azure names, with az provider register --namespace NAME.</source>
        <translation>Azureが示すプロバイダーを、az provider register --namespace NAMEで登録してください。</translation>
    </message>
    <message>
        <source>Azure can give up while the operator still starts. Look at its pods before you try again.</source>
        <translation>オペレーターの起動中にAzureが処理を打ち切ることがあります。再試行の前にPodを確認してください。</translation>
    </message>
    <message>
        <source>Check the subscription and the resource group.</source>
        <translation>サブスクリプションとリソースグループを確認してください。</translation>
    </message>
    <message>
        <source>Ask for a role that allows this. Following a change also needs read rights on its resource group.</source>
        <translation>この操作が可能なロールを依頼してください。変更の経過を追うには、リソースグループの読み取り権限も必要です。</translation>
    </message>
    <message>
        <source>Sign in again, to the subscription&apos;s tenant.</source>
        <translation>サブスクリプションのテナントにサインインし直してください。</translation>
    </message>
    <message>
        <source>Another operation is under way. Try again when it has ended.</source>
        <translation>別の操作が進行中です。終了してから再試行してください。</translation>
    </message>
    <message>
        <source>Names are unique in a cloud, and a resource&apos;s workloads must be stopped before it is deleted.</source>
        <translation>名前はクラウド内で一意である必要があります。また、リソースを削除する前にワークロードを停止する必要があります。</translation>
    </message>
    <message>
        <source>Azure keeps throttling these requests. Wait a few minutes, and try again.</source>
        <translation>Azureがリクエストを制限し続けています。数分待ってから再試行してください。</translation>
    </message>
    <message>
        <source>Azure reports a failure: %1.</source>
        <translation>Azureが失敗を報告しました: %1。</translation>
    </message>
    <message>
        <source>no cause is given</source>
        <translation>原因は示されていません</translation>
    </message>
    <message>
        <source>Azure answers HTTP %1.</source>
        <translation>AzureがHTTP %1を返しました。</translation>
    </message>
    <message>
        <source>Azure answers HTTP %1: %2.</source>
        <translation>AzureがHTTP %1を返しました: %2。</translation>
    </message>
    <message>
        <source>Correlation ID: %1.</source>
        <translation>関連付けID: %1。</translation>
    </message>
    <message>
        <source>“%1” cannot be an Azure endpoint.</source>
        <translation>「%1」はAzureのエンドポイントに使えません。</translation>
    </message>
    <message>
        <source>Write https:// and a host. Plain http is for this machine only.</source>
        <translation>https://とホストを書いてください。httpはこのマシンに対してのみ使えます。</translation>
    </message>
    <message>
        <source>A service principal needs a tenant, a client ID and a client secret.</source>
        <translation>サービスプリンシパルには、テナント、クライアントID、クライアントシークレットが必要です。</translation>
    </message>
    <message>
        <source>A device code needs the client ID of an app registration that allows public clients.</source>
        <translation>デバイスコードには、パブリッククライアントを許可したアプリの登録のクライアントIDが必要です。</translation>
    </message>
    <message>
        <source>Install the Azure CLI and run az login, or sign in with a device code or a service principal.</source>
        <translation>Azure CLIをインストールしてaz loginを実行するか、デバイスコードまたはサービスプリンシパルでサインインしてください。</translation>
    </message>
    <message>
        <source>Run az login, and try again.</source>
        <translation>az loginを実行してから再試行してください。</translation>
    </message>
    <message>
        <source>az gave no access token.</source>
        <translation>azがアクセストークンを返しませんでした。</translation>
    </message>
    <message>
        <source>Open %1 and enter the code %2.</source>
        <translation>%1 を開き、コード %2 を入力してください。</translation>
    </message>
    <message>
        <source>The code expired before it was entered.</source>
        <translation>入力される前にコードの有効期限が切れました。</translation>
    </message>
    <message>
        <source>Sign in again.</source>
        <translation>サインインし直してください。</translation>
    </message>
    <message>
        <source>The sign-in was refused: %1</source>
        <translation>サインインが拒否されました: %1</translation>
    </message>
    <message>
        <source>Check the tenant, the client ID and the secret.</source>
        <translation>テナント、クライアントID、シークレットを確認してください。</translation>
    </message>
    <message>
        <source>HELM_DRIVER is %1, but Podwright reads releases from Secrets only.</source>
        <translation>HELM_DRIVERは%1ですが、PodwrightはSecretからのみリリースを読み込みます。</translation>
    </message>
    <message>
        <source>The Secret %1 holds no Helm release that can be read.</source>
        <translation>Secret %1に、読み込めるHelmリリースがありません。</translation>
    </message>
    <message>
        <source>The log has its output. If you are not signed in, run %1. To answer its questions yourself, run %2</source>
        <translation>出力はログにあります。サインインしていない場合は%1を実行してください。質問に自分で答えるには、次を実行してください: %2</translation>
    </message>
    <message>
        <source>Verifying %1…</source>
        <translation>%1を検証中…</translation>
    </message>
    <message>
        <source>Launching a workspace…</source>
        <translation>ワークスペースを起動中…</translation>
    </message>
    <message>
        <source>anyscale cloud verify did not pass.</source>
        <translation>anyscale cloud verifyに合格しませんでした。</translation>
    </message>
    <message>
        <source>Submitting %1…</source>
        <translation>%1を送信中…</translation>
    </message>
    <message>
        <source>anyscale job submit failed.</source>
        <translation>anyscale job submitが失敗しました。</translation>
    </message>
    <message>
        <source>What %1 says about the bucket cannot be read, so its rules are left alone.</source>
        <translation>バケットに関する%1の出力を解釈できないため、ルールは変更しません。</translation>
    </message>
    <message>
        <source>The rules of %1 serve Anyscale&apos;s console already.</source>
        <translation>%1のルールは、すでにAnyscaleのコンソールを許可しています。</translation>
    </message>
    <message>
        <source>%1 gets a rule for Anyscale&apos;s console.</source>
        <translation>%1にAnyscaleのコンソール用のルールを追加します。</translation>
    </message>
    <message numerus="yes">
        <source>It keeps its %n other rule(s).</source>
        <translation>
            <numerusform>ほかの%n件のルールは保持されます。</numerusform>
        </translation>
    </message>
    <message>
        <source>Neither aws nor gcloud reaches “%1”.</source>
        <translation>「%1」にはawsでもgcloudでもアクセスできません。</translation>
    </message>
    <message>
        <source>With the storage&apos;s own tool, allow GET, HEAD, PUT, POST and DELETE from %1.</source>
        <translation>ストレージ専用のツールで、%1 からのGET、HEAD、PUT、POST、DELETEを許可してください。</translation>
    </message>
    <message>
        <source>Reading the CORS rules of %1…</source>
        <translation>%1のCORSルールを読み込み中…</translation>
    </message>
    <message>
        <source>The bucket&apos;s rules have changed since they were read.</source>
        <translation>読み込み後にバケットのルールが変更されました。</translation>
    </message>
    <message>
        <source>Writing the CORS rules of %1…</source>
        <translation>%1のCORSルールを書き込み中…</translation>
    </message>
    <message>
        <source>No resource of the type %1 was found.</source>
        <translation>種類が%1のリソースは見つかりませんでした。</translation>
    </message>
    <message>
        <source>No resource of the type %1 is called %2.</source>
        <translation>種類が%1で名前が%2のリソースはありません。</translation>
    </message>
    <message>
        <source>Check the name, the subscription and the resource group.</source>
        <translation>名前、サブスクリプション、リソースグループを確認してください。</translation>
    </message>
    <message>
        <source>Several resources match: %1.</source>
        <translation>複数のリソースが一致します: %1。</translation>
    </message>
    <message>
        <source>Name one by its ARM ID.</source>
        <translation>ARM IDで1つを指定してください。</translation>
    </message>
    <message>
        <source>anyscaleOperatorIamIdentity is the client ID of %1, but the resource takes the principal ID.</source>
        <translation>anyscaleOperatorIamIdentityが%1のクライアントIDになっていますが、リソースにはプリンシパルIDを指定します。</translation>
    </message>
    <message>
        <source>Change it to %1.</source>
        <translation>%1に変更してください。</translation>
    </message>
    <message>
        <source>Workload identity is off on the cluster %1. Turn it on: %2</source>
        <translation>クラスター%1でワークロードIDがオフです。オンにしてください: %2</translation>
    </message>
    <message>
        <source>Release train: %1</source>
        <translation>リリーストレイン: %1</translation>
    </message>
    <message>
        <source>Version: upgraded by Azure</source>
        <translation>バージョン: Azureが自動更新</translation>
    </message>
    <message>
        <source>Version: %1</source>
        <translation>バージョン: %1</translation>
    </message>
    <message>
        <source>The AKS extension ignores flat 0.x values.</source>
        <translation>AKS拡張機能は0.xのフラット形式の値を無視します。</translation>
    </message>
    <message>
        <source>Migrate them first.</source>
        <translation>先に移行してください。</translation>
    </message>
    <message>
        <source>The operator will be installed on %1 as an AKS extension.</source>
        <translation>オペレーターをAKS拡張機能として%1にインストールします。</translation>
    </message>
    <message>
        <source>The AKS extension on %1 will be updated.</source>
        <translation>%1のAKS拡張機能を更新します。</translation>
    </message>
    <message>
        <source>The AKS extension on %1 has these settings, so there is no change.</source>
        <translation>%1のAKS拡張機能はすでにこの設定のため、変更はありません。</translation>
    </message>
    <message>
        <source>%1 (protected setting)</source>
        <translation>%1(保護された設定)</translation>
    </message>
    <message>
        <source>Reading the extension on %1…</source>
        <translation>%1の拡張機能を読み込み中…</translation>
    </message>
    <message>
        <source>Extension settings are untyped text, so %1 may not arrive as it is written.</source>
        <translation>拡張機能の設定は型のない文字列のため、%1は書いたとおりに渡らない可能性があります。</translation>
    </message>
    <message>
        <source>The values were checked for chart %1, but Azure chooses the extension&apos;s version unless it is pinned.</source>
        <translation>値はチャート%1に対してチェックしましたが、固定しない限り拡張機能のバージョンはAzureが選びます。</translation>
    </message>
    <message>
        <source>Azure has it in the state %1. Deploying takes it up from there.</source>
        <translation>Azure上の状態は%1です。デプロイはその状態から続行します。</translation>
    </message>
    <message>
        <source>The extension has changed since the plan was made.</source>
        <translation>プランの作成後に拡張機能が変更されました。</translation>
    </message>
    <message>
        <source>Installing the extension on %1…</source>
        <translation>%1に拡張機能をインストール中…</translation>
    </message>
    <message>
        <source>Updating the extension on %1…</source>
        <translation>%1の拡張機能を更新中…</translation>
    </message>
    <message>
        <source>Azure has kept removed settings, so all settings are sent anew…</source>
        <translation>削除した設定がAzureに残っているため、すべての設定を再送信中…</translation>
    </message>
    <message>
        <source>The extension is updated, but Azure keeps settings that the values no longer have.</source>
        <translation>拡張機能は更新されましたが、値にない設定がAzureに残っています。</translation>
    </message>
    <message>
        <source>Remove the extension, and install it again.</source>
        <translation>拡張機能を削除してから、インストールし直してください。</translation>
    </message>
    <message>
        <source>Removing the extension from %1…</source>
        <translation>%1から拡張機能を削除中…</translation>
    </message>
    <message>
        <source>The AKS extension is not installed on %1.</source>
        <translation>AKS拡張機能は%1にインストールされていません。</translation>
    </message>
    <message>
        <source>The AKS extension on %1 is in the state %2.</source>
        <translation>%1のAKS拡張機能の状態は%2です。</translation>
    </message>
    <message>
        <source>The AKS extension on %1 is in the state %2, with version %3.</source>
        <translation>%1のAKS拡張機能の状態は%2、バージョンは%3です。</translation>
    </message>
    <message>
        <source>“%1” cannot be a name.</source>
        <translation>「%1」は名前に使えません。</translation>
    </message>
    <message>
        <source>“%1” is not a chart.</source>
        <translation>「%1」はチャートではありません。</translation>
    </message>
    <message>
        <source>Envoy Gateway is installed already.</source>
        <translation>Envoy Gatewayはインストール済みです。</translation>
    </message>
    <message>
        <source>Installing Envoy Gateway…</source>
        <translation>Envoy Gatewayをインストール中…</translation>
    </message>
    <message>
        <source>Run this where it is installed: %1</source>
        <translation>インストールされている環境で次を実行してください: %1</translation>
    </message>
    <message>
        <source>The cluster does not know the kind %1.</source>
        <translation>クラスターはkind %1を認識しません。</translation>
    </message>
    <message>
        <source>Applied %1 %2.</source>
        <translation>%1 %2を適用しました。</translation>
    </message>
    <message>
        <source>Envoy Gateway is installed, but there is no such gateway yet.</source>
        <translation>Envoy Gatewayはインストール済みですが、該当するGatewayはまだありません。</translation>
    </message>
    <message>
        <source>There is no such gateway, and Envoy Gateway is not installed.</source>
        <translation>該当するGatewayはなく、Envoy Gatewayもインストールされていません。</translation>
    </message>
    <message>
        <source>The gateway has no address yet.</source>
        <translation>Gatewayにはまだアドレスがありません。</translation>
    </message>
    <message>
        <source>Its hostnames and certificates are those of this resource.</source>
        <translation>ホスト名と証明書はこのリソースのものです。</translation>
    </message>
    <message>
        <source>Reading the gateway…</source>
        <translation>Gatewayを読み込み中…</translation>
    </message>
    <message>
        <source>Waiting for Envoy Gateway…</source>
        <translation>Envoy Gatewayを待機中…</translation>
    </message>
    <message>
        <source>Envoy Gateway has not become available.</source>
        <translation>Envoy Gatewayが利用可能になりませんでした。</translation>
    </message>
    <message>
        <source>Applying the gateway…</source>
        <translation>Gatewayを適用中…</translation>
    </message>
    <message>
        <source>Waiting for the load balancer&apos;s address…</source>
        <translation>ロードバランサーのアドレスを待機中…</translation>
    </message>
    <message>
        <source>Check that the cluster can make load balancers, and try again.</source>
        <translation>クラスターがロードバランサーを作成できることを確認して、再試行してください。</translation>
    </message>
    <message>
        <source>Reading sizes and quota…</source>
        <translation>サイズとクォータを読み込み中…</translation>
    </message>
    <message>
        <source>%1 (spot)</source>
        <translation>%1(スポット)</translation>
    </message>
    <message>
        <source>These instance types will fit no pool any more: %1.</source>
        <translation>次のインスタンスタイプはどのプールにも収まらなくなります: %1。</translation>
    </message>
    <message>
        <source>These instance types will now fit a pool: %1.</source>
        <translation>次のインスタンスタイプがプールに収まるようになります: %1。</translation>
    </message>
    <message>
        <source>The same instance types fit as before.</source>
        <translation>収まるインスタンスタイプは変わりません。</translation>
    </message>
    <message>
        <source>The cluster has a pool called %1 already.</source>
        <translation>クラスターには%1という名前のプールがすでにあります。</translation>
    </message>
    <message>
        <source>%1 is the last system pool, which AKS cannot do without.</source>
        <translation>%1は最後のシステムプールで、AKSに不可欠です。</translation>
    </message>
    <message>
        <source>The pool %1 will be created in %2.</source>
        <translation>プール%1を%2に作成します。</translation>
    </message>
    <message>
        <source>The pool %1 of %2 will be changed.</source>
        <translation>%2のプール%1を変更します。</translation>
    </message>
    <message>
        <source>The pool %1 of %2 will be deleted, and the pods on its nodes ended.</source>
        <translation>%2のプール%1を削除し、そのノード上のPodを終了します。</translation>
    </message>
    <message>
        <source>Reading the node pools of %1…</source>
        <translation>%1のノードプールを読み込み中…</translation>
    </message>
    <message>
        <source>Deleting the pool %1…</source>
        <translation>プール%1を削除中…</translation>
    </message>
    <message>
        <source>The pool %1 has changed since it was read.</source>
        <translation>読み込み後にプール%1が変更されました。</translation>
    </message>
    <message>
        <source>Waiting for Azure to bring the pool %1 into shape…</source>
        <translation>Azureがプール%1に変更を反映するのを待機中…</translation>
    </message>
    <message>
        <source>Deploying %1…</source>
        <translation>%1をデプロイ中…</translation>
    </message>
    <message>
        <source>The final slash of the bucket&apos;s address is left out.</source>
        <translation>バケットのアドレスの末尾のスラッシュは除かれます。</translation>
    </message>
    <message>
        <source>location is %1, but the cloud is in %2. Use the cloud&apos;s region.</source>
        <translation>locationは%1ですが、クラウドは%2にあります。クラウドのリージョンを使ってください。</translation>
    </message>
    <message>
        <source>The workload identity could not be checked. %1</source>
        <translation>ワークロードIDを確認できませんでした。%1</translation>
    </message>
    <message>
        <source>%1 will be created in the cloud %2. Its fields cannot be changed afterwards.</source>
        <translation>%1をクラウド%2に作成します。フィールドは後から変更できません。</translation>
    </message>
    <message>
        <source>%1 exists with these fields as %2, so there is no change.</source>
        <translation>%1は同じフィールドで%2として存在するため、変更はありません。</translation>
    </message>
    <message>
        <source>%1 exists with other fields, which cannot be changed. It must be deleted and created again, and then has a new ID.</source>
        <translation>%1は異なるフィールドで存在し、フィールドは変更できません。削除して再作成する必要があり、IDも新しくなります。</translation>
    </message>
    <message>
        <source>Cloud: %1</source>
        <translation>クラウド: %1</translation>
    </message>
    <message>
        <source>%1 is “%2”, not “%3”</source>
        <translation>%1は「%3」ではなく「%2」</translation>
    </message>
    <message>
        <source>%1 exists, and its fields cannot be changed: %2.</source>
        <translation>%1はすでに存在し、フィールドは変更できません: %2。</translation>
    </message>
    <message>
        <source>Delete it and create it again, or choose another name.</source>
        <translation>削除して再作成するか、別の名前にしてください。</translation>
    </message>
    <message>
        <source>Probing the cloud %1…</source>
        <translation>クラウド%1を確認中…</translation>
    </message>
    <message>
        <source>Validating the deployment…</source>
        <translation>デプロイを検証中…</translation>
    </message>
    <message>
        <source>Looking for an earlier deployment of %1…</source>
        <translation>%1の以前のデプロイを検索中…</translation>
    </message>
    <message>
        <source>The deployment has ended, but Azure gives no cloudResourceId.</source>
        <translation>デプロイは終了しましたが、AzureがcloudResourceIdを返しません。</translation>
    </message>
    <message>
        <source>Run the same step again.</source>
        <translation>同じ手順をもう一度実行してください。</translation>
    </message>
    <message>
        <source>Deleting %1…</source>
        <translation>%1を削除中…</translation>
    </message>
    <message>
        <source>Stop its workloads first. Its operator stays in the cluster, and can no longer register.</source>
        <translation>先にワークロードを停止してください。オペレーターはクラスターに残りますが、登録できなくなります。</translation>
    </message>
    <message>
        <source>This is the cloud&apos;s primary resource, where services and unpinned work run.</source>
        <translation>これはクラウドのプライマリリソースで、サービスと実行先の指定がない処理がここで動きます。</translation>
    </message>
    <message>
        <source>(none)</source>
        <translation>(なし)</translation>
    </message>
    <message>
        <source>It will be created.</source>
        <translation>作成されます。</translation>
    </message>
    <message>
        <source>It will be changed.</source>
        <translation>変更されます。</translation>
    </message>
    <message>
        <source>It is as wanted already.</source>
        <translation>すでに指定どおりです。</translation>
    </message>
    <message>
        <source>It will be deleted.</source>
        <translation>削除されます。</translation>
    </message>
    <message>
        <source>It is only in the same resource group, and is not touched.</source>
        <translation>同じリソースグループにあるだけで、変更されません。</translation>
    </message>
    <message>
        <source>Azure cannot tell whether it will change.</source>
        <translation>変更されるかどうかをAzureは判断できません。</translation>
    </message>
    <message>
        <source>Asking Azure what would change…</source>
        <translation>変更内容をAzureに問い合わせ中…</translation>
    </message>
    <message>
        <source>Azure&apos;s reply holds no what-if result.</source>
        <translation>Azureの応答にwhat-ifの結果がありません。</translation>
    </message>
    <message>
        <source>Ignore rows are other resources in the same group. They are not touched.</source>
        <translation>Ignoreの行は同じグループのほかのリソースです。変更されません。</translation>
    </message>
    <message>
        <source>It was made for another cluster.</source>
        <translation>別のクラスター用に作成されたものです。</translation>
    </message>
    <message>
        <source>The release or its ConfigMaps have changed since it was made.</source>
        <translation>作成後にリリースまたはそのConfigMapが変更されました。</translation>
    </message>
    <message>
        <source>The cluster cannot be reached, so the release&apos;s state is unknown. Look at its status before you deploy again.</source>
        <translation>クラスターに接続できないため、リリースの状態は不明です。再デプロイの前にステータスを確認してください。</translation>
    </message>
    <message>
        <source>The release is unchanged.</source>
        <translation>リリースは変更されていません。</translation>
    </message>
    <message>
        <source>Running Helm %1…</source>
        <translation>Helm %1を実行中…</translation>
    </message>
    <message>
        <source>Updating %1…</source>
        <translation>%1を更新中…</translation>
    </message>
    <message>
        <source>The plan is stale, so nothing was changed. %1</source>
        <translation>プランが古いため、何も変更していません。%1</translation>
    </message>
    <message>
        <source>Revision %1 is deployed. %2</source>
        <translation>リビジョン%1をデプロイしました。%2</translation>
    </message>
    <message>
        <source>There is no Helm release, so the values were made from the ConfigMaps.</source>
        <translation>Helmリリースがないため、ConfigMapから値を作成しました。</translation>
    </message>
    <message>
        <source>The ConfigMaps were edited directly, and these values lack that drift.</source>
        <translation>ConfigMapが直接編集されており、この値にはそのドリフトが含まれていません。</translation>
    </message>
    <message>
        <source>The release is managed by: %1.</source>
        <translation>リリースの管理元: %1。</translation>
    </message>
    <message>
        <source>Reading the nodes…</source>
        <translation>ノードを読み込み中…</translation>
    </message>
    <message>
        <source>You may not list all pods, so what DaemonSets take is estimated.</source>
        <translation>すべてのPodを一覧表示する権限がないため、DaemonSetの使用量は推定です。</translation>
    </message>
    <message>
        <source>Looking for the operator&apos;s release…</source>
        <translation>オペレーターのリリースを検索中…</translation>
    </message>
    <message>
        <source>The nodes were not imported. %1</source>
        <translation>ノードはインポートされませんでした。%1</translation>
    </message>
    <message>
        <source>Not created</source>
        <translation>作成されません</translation>
    </message>
    <message>
        <source>all pods of %1</source>
        <translation>%1のすべてのPod</translation>
    </message>
    <message>
        <source>Added: %1</source>
        <translation>追加: %1</translation>
    </message>
    <message>
        <source>Removed: %1</source>
        <translation>削除: %1</translation>
    </message>
    <message>
        <source>Changed: %1</source>
        <translation>変更: %1</translation>
    </message>
    <message>
        <source>instance type %1</source>
        <translation>インスタンスタイプ%1</translation>
    </message>
    <message>
        <source>A ConfigMap is missing or not valid YAML, so nothing was adopted. A deploy writes it again.</source>
        <translation>ConfigMapがないか有効なYAMLではないため、何も取り込んでいません。デプロイすると再び書き込まれます。</translation>
    </message>
    <message>
        <source>The values have no place for the instance type %1.</source>
        <translation>値にはインスタンスタイプ%1を書ける場所がありません。</translation>
    </message>
    <message>
        <source>The chart itself writes the %1 patch for %2, so it will come back.</source>
        <translation>%2の%1パッチはチャート自体が出力するため、再び追加されます。</translation>
    </message>
    <message>
        <source>The release has no disruption budget for head pods, so none holds up a cluster upgrade.</source>
        <translation>リリースにヘッドPodのDisruption Budgetはないため、クラスターのアップグレードは妨げられません。</translation>
    </message>
    <message numerus="yes">
        <source>The budget %1 is in place, and protects %n head pod(s).</source>
        <translation>
            <numerusform>Budget %1は有効で、%n個のヘッドPodを保護しています。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The budget %1 is removed, which leaves %n head pod(s) unprotected.</source>
        <translation>
            <numerusform>Budget %1は削除されており、%n個のヘッドPodが保護されていません。</numerusform>
        </translation>
    </message>
    <message>
        <source>Nodes with a head pod can then no longer be drained.</source>
        <translation>以後、ヘッドPodのあるノードはドレインできなくなります。</translation>
    </message>
    <message>
        <source>Draining a node then evicts its head pods, which ends their workloads. The next deploy restores the budget.</source>
        <translation>以後、ノードをドレインするとヘッドPodが退避され、そのワークロードは終了します。Budgetは次のデプロイで復元されます。</translation>
    </message>
    <message>
        <source>The cluster has several releases of the operator: %1.</source>
        <translation>クラスターにオペレーターのリリースが複数あります: %1。</translation>
    </message>
    <message>
        <source>Name the namespace and the release.</source>
        <translation>Namespaceとリリースを指定してください。</translation>
    </message>
    <message>
        <source>%1/%2 is at revision %3 (%4), with chart %5.</source>
        <translation>%1/%2はリビジョン%3 (%4)、チャート%5です。</translation>
    </message>
    <message>
        <source>There is no release %1 in the namespace %2 of “%3”.</source>
        <translation>「%3」のNamespace %2にリリース%1はありません。</translation>
    </message>
    <message>
        <source>Check the context, the namespace and the release&apos;s name.</source>
        <translation>コンテキスト、Namespace、リリース名を確認してください。</translation>
    </message>
    <message>
        <source>Revision %1 of the release is %2: Helm is at work on it, or was killed while it was.</source>
        <translation>リリースのリビジョン%1は%2です。Helmが処理中か、処理中に強制終了されました。</translation>
    </message>
    <message>
        <source>If nobody is deploying, uninstall the release and deploy again.</source>
        <translation>誰もデプロイしていなければ、リリースをアンインストールして再デプロイしてください。</translation>
    </message>
    <message>
        <source>If nobody is deploying, roll back to revision %1 (podwright-cli rollback).</source>
        <translation>誰もデプロイしていなければ、リビジョン%1にロールバックしてください(podwright-cli rollback)。</translation>
    </message>
    <message>
        <source>“%1” is not the name of an ingress group.</source>
        <translation>「%1」はIngressグループの名前に使えません。</translation>
    </message>
    <message>
        <source>Waiting for the load balancer&apos;s hostname…</source>
        <translation>ロードバランサーのホスト名を待機中…</translation>
    </message>
    <message>
        <source>Deleting the temporary ingress…</source>
        <translation>一時的なIngressを削除中…</translation>
    </message>
    <message>
        <source>If the ingress podwright-address-probe is still in the namespace %1, delete it.</source>
        <translation>Namespace %1にIngress podwright-address-probeが残っている場合は、削除してください。</translation>
    </message>
    <message numerus="yes">
        <source>The ingress got no hostname within %n second(s).</source>
        <translation>
            <numerusform>%n秒以内にIngressにホスト名が割り当てられませんでした。</numerusform>
        </translation>
    </message>
    <message>
        <source>Check that the AWS Load Balancer Controller runs and serves the class %1.</source>
        <translation>AWS Load Balancer Controllerが稼働し、クラス%1を担当していることを確認してください。</translation>
    </message>
    <message>
        <source>%1: %2 of %3 ready</source>
        <translation>%1: %3個中%2個がReady</translation>
    </message>
    <message>
        <source>%1: missing</source>
        <translation>%1: 存在しません</translation>
    </message>
    <message>
        <source>%1 has no pod yet.</source>
        <translation>%1にはまだPodがありません。</translation>
    </message>
    <message>
        <source>Event %1: %2</source>
        <translation>イベント%1: %2</translation>
    </message>
    <message>
        <source>The pod %1 is not scheduled: %2</source>
        <translation>Pod %1はスケジュールされていません: %2</translation>
    </message>
    <message>
        <source>The log of %1 ends:</source>
        <translation>%1のログの末尾:</translation>
    </message>
    <message>
        <source>Waiting for the operator to be Ready…</source>
        <translation>オペレーターがReadyになるのを待機中…</translation>
    </message>
    <message numerus="yes">
        <source>The operator is not Ready after %n second(s).</source>
        <translation>
            <numerusform>%n秒経過してもオペレーターがReadyになりません。</numerusform>
        </translation>
    </message>
    <message>
        <source>It is on the node %1, and its containers have not started yet.</source>
        <translation>ノード%1に配置済みで、コンテナはまだ起動していません。</translation>
    </message>
    <message>
        <source>It fits the node %1 now, so it should be scheduled shortly.</source>
        <translation>現在はノード%1に収まるため、まもなくスケジュールされるはずです。</translation>
    </message>
    <message>
        <source>No node has room now, but it fits a new node of %1. Scale that pool, or wait for the autoscaler.</source>
        <translation>現在空きのあるノードはありませんが、%1の新しいノードには収まります。そのプールをスケールするか、オートスケーラーを待ってください。</translation>
    </message>
    <message>
        <source>It fits no known pool, even on an empty node.</source>
        <translation>ノードが空でも、既知のどのプールにも収まりません。</translation>
    </message>
    <message>
        <source>The scheduler says: %1</source>
        <translation>スケジューラーのメッセージ: %1</translation>
    </message>
    <message>
        <source>Install</source>
        <translation>インストール</translation>
    </message>
    <message>
        <source>Upgrade</source>
        <translation>アップグレード</translation>
    </message>
    <message>
        <source>Roll back</source>
        <translation>ロールバック</translation>
    </message>
    <message>
        <source>Uninstall</source>
        <translation>アンインストール</translation>
    </message>
    <message>
        <source>Update ConfigMaps</source>
        <translation>ConfigMapを更新</translation>
    </message>
    <message>
        <source>Nothing to change: %1 in “%2” is up to date.</source>
        <translation>変更はありません。「%2」の%1は最新です。</translation>
    </message>
    <message>
        <source>Install %1 in “%2” with chart %3.</source>
        <translation>「%2」に%1をチャート%3でインストールします。</translation>
    </message>
    <message>
        <source>Upgrade %1 in “%2” from revision %3 (chart %4) to chart %5.</source>
        <translation>「%2」の%1をリビジョン%3(チャート%4)からチャート%5にアップグレードします。</translation>
    </message>
    <message>
        <source>Roll %1 in “%2” back to revision %3.</source>
        <translation>「%2」の%1をリビジョン%3にロールバックします。</translation>
    </message>
    <message>
        <source>Uninstall %1 from “%2”.</source>
        <translation>「%2」から%1をアンインストールします。</translation>
    </message>
    <message>
        <source>Update the ConfigMaps of %1 in “%2” directly.</source>
        <translation>「%2」の%1のConfigMapを直接更新します。</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>値</translation>
    </message>
    <message>
        <source>Manifests</source>
        <translation>マニフェスト</translation>
    </message>
    <message>
        <source>Pods and ingresses</source>
        <translation>PodとIngress</translation>
    </message>
    <message>
        <source>Preflight</source>
        <translation>事前チェック</translation>
    </message>
    <message>
        <source>%1 is not a plan file.</source>
        <translation>%1はプランファイルではありません。</translation>
    </message>
    <message>
        <source>podwright-cli plan --out FILE makes one.</source>
        <translation>podwright-cli plan --out FILEで作成できます。</translation>
    </message>
    <message>
        <source>The planned values hold secrets, which a plan file does not store.</source>
        <translation>プランの値には機密情報がありますが、プランファイルには保存されません。</translation>
    </message>
    <message>
        <source>Give the same -f and --set again.</source>
        <translation>同じ-fと--setをもう一度指定してください。</translation>
    </message>
    <message>
        <source>It was made for the release %1/%2.</source>
        <translation>リリース%1/%2用に作成されたものです。</translation>
    </message>
    <message>
        <source>It was made for revision %1, and the release is now at revision %2.</source>
        <translation>リビジョン%1用に作成されたものですが、リリースは現在リビジョン%2です。</translation>
    </message>
    <message>
        <source>The chart has changed since it was made.</source>
        <translation>作成後にチャートが変更されました。</translation>
    </message>
    <message>
        <source>The values have changed since it was made.</source>
        <translation>作成後に値が変更されました。</translation>
    </message>
    <message>
        <source>Reading the release…</source>
        <translation>リリースを読み込み中…</translation>
    </message>
    <message>
        <source>The release is managed by: %1. It would undo a change made with Helm.</source>
        <translation>リリースの管理元: %1。Helmで加えた変更は元に戻されます。</translation>
    </message>
    <message>
        <source>Deploy to the AKS extension instead (--target aks-extension).</source>
        <translation>代わりにAKS拡張機能にデプロイしてください(--target aks-extension)。</translation>
    </message>
    <message>
        <source>Export the values and commit them to its repository, or suspend it and use --ignore-owner.</source>
        <translation>値をエクスポートして管理元のリポジトリにコミットするか、管理元を一時停止して--ignore-ownerを使ってください。</translation>
    </message>
    <message>
        <source>Instance types are removed, and you may not list pods to see whether they are in use: %1.</source>
        <translation>インスタンスタイプが削除されますが、Podを一覧表示する権限がないため、使用中かどうかを確認できません: %1。</translation>
    </message>
    <message numerus="yes">
        <source>The instance type %1 is removed, but is in use by %n pod(s). Their clusters cannot grow or replace a pod.</source>
        <translation>
            <numerusform>インスタンスタイプ%1は削除されますが、%n個のPodが使用中です。それらのクラスターは、拡張もPodの置き換えもできなくなります。</numerusform>
        </translation>
    </message>
    <message>
        <source>An edit made directly in the ConfigMap will be overwritten (%1). To keep it, adopt this drift into the values first.</source>
        <translation>ConfigMapに直接加えた編集が上書きされます(%1)。残すには、先にこのドリフトを値に取り込んでください。</translation>
    </message>
    <message>
        <source>Rendering the chart…</source>
        <translation>チャートをレンダリング中…</translation>
    </message>
    <message numerus="yes">
        <source>The values have %n error(s). Helm accepts them, but workloads will fail.</source>
        <translation>
            <numerusform>値に%n件のエラーがあります。Helmは受け付けますが、ワークロードは失敗します。</numerusform>
        </translation>
    </message>
    <message>
        <source>The release was made from the chart %1, not from %2.</source>
        <translation>リリースは%2ではなくチャート%1から作成されています。</translation>
    </message>
    <message>
        <source>The release has no earlier revision.</source>
        <translation>リリースに以前のリビジョンはありません。</translation>
    </message>
    <message>
        <source>The release has no revision %1.</source>
        <translation>リリースにリビジョン%1はありません。</translation>
    </message>
    <message>
        <source>Helm has kept the revisions %1 to %2.</source>
        <translation>Helmが保持しているリビジョンは%1～%2です。</translation>
    </message>
    <message>
        <source>Revision %1 is %2. Roll back only if nobody is deploying right now.</source>
        <translation>リビジョン%1は%2です。現在誰もデプロイしていない場合にのみロールバックしてください。</translation>
    </message>
    <message>
        <source>Revision %1 never ran: it is %2.</source>
        <translation>リビジョン%1は%2で、稼働したことがありません。</translation>
    </message>
    <message>
        <source>Without the operator no workload can start or scale. The release&apos;s history is deleted too.</source>
        <translation>オペレーターがないと、ワークロードの起動もスケールもできません。リリースの履歴も削除されます。</translation>
    </message>
    <message>
        <source>The operator&apos;s ConfigMaps are not in the namespace %1.</source>
        <translation>オペレーターのConfigMapがNamespace %1にありません。</translation>
    </message>
    <message>
        <source>Deploy the release first.</source>
        <translation>先にリリースをデプロイしてください。</translation>
    </message>
    <message>
        <source>This goes round Helm: the next deploy or rollback replaces it, unless its values say the same.</source>
        <translation>これはHelmを経由しません。値が同じ内容でない限り、次のデプロイやロールバックで置き換えられます。</translation>
    </message>
    <message>
        <source>Kubernetes %1 answers.</source>
        <translation>Kubernetes %1が応答しています。</translation>
    </message>
    <message>
        <source>You may change everything that the release holds.</source>
        <translation>リリースに含まれるすべてを変更する権限があります。</translation>
    </message>
    <message>
        <source>These rights are missing: %1. Ask the cluster&apos;s administrator for them.</source>
        <translation>次の権限がありません: %1。クラスターの管理者に依頼してください。</translation>
    </message>
    <message>
        <source>The namespace %1 is being deleted. Wait until it is gone.</source>
        <translation>Namespace %1は削除中です。完了するまで待ってください。</translation>
    </message>
    <message>
        <source>The namespace %1 exists.</source>
        <translation>Namespace %1は存在します。</translation>
    </message>
    <message>
        <source>The namespace %1 will be created.</source>
        <translation>Namespace %1を作成します。</translation>
    </message>
    <message>
        <source>Workloads use the namespace&apos;s default service account.</source>
        <translation>ワークロードはNamespaceのデフォルトのサービスアカウントを使います。</translation>
    </message>
    <message>
        <source>The chart makes the workloads&apos; service account %1.</source>
        <translation>ワークロードのサービスアカウント%1はチャートが作成します。</translation>
    </message>
    <message>
        <source>The workloads&apos; service account %1 exists.</source>
        <translation>ワークロードのサービスアカウント%1は存在します。</translation>
    </message>
    <message>
        <source>The gateway %1/%2 exists.</source>
        <translation>Gateway %1/%2は存在します。</translation>
    </message>
    <message>
        <source>There is no gateway %1/%2, so workloads cannot be reached. Install it, or name another.</source>
        <translation>Gateway %1/%2がないため、ワークロードにアクセスできません。インストールするか、別のものを指定してください。</translation>
    </message>
    <message>
        <source>The chart makes the ingress class %1.</source>
        <translation>Ingressクラス%1はチャートが作成します。</translation>
    </message>
    <message>
        <source>The ingress class %1 exists.</source>
        <translation>Ingressクラス%1は存在します。</translation>
    </message>
    <message>
        <source>There is no ingress class %1, so workloads cannot be reached. Install its controller, or set networking.ingress.classNameOverride.</source>
        <translation>Ingressクラス%1がないため、ワークロードにアクセスできません。そのコントローラーをインストールするか、networking.ingress.classNameOverrideを設定してください。</translation>
    </message>
    <message>
        <source>No instance type needs a GPU.</source>
        <translation>GPUを必要とするインスタンスタイプはありません。</translation>
    </message>
    <message>
        <source>Nodes offer GPUs, so the device plugin runs.</source>
        <translation>ノードがGPUを提供しているため、デバイスプラグインは稼働しています。</translation>
    </message>
    <message>
        <source>The GPU device plugin is installed as %1.</source>
        <translation>GPUデバイスプラグインは%1としてインストールされています。</translation>
    </message>
    <message>
        <source>No node offers GPUs and no device plugin was found, so GPU pods would stay Pending. Install NVIDIA&apos;s device plugin.</source>
        <translation>GPUを提供するノードがなく、デバイスプラグインも見つからないため、GPUのPodはPendingのままになります。NVIDIAのデバイスプラグインをインストールしてください。</translation>
    </message>
    <message>
        <source>The release is managed by: %1. It will undo this change.</source>
        <translation>リリースの管理元: %1。この変更は元に戻されます。</translation>
    </message>
    <message>
        <source>Helm alone manages the release.</source>
        <translation>リリースはHelmだけが管理しています。</translation>
    </message>
    <message>
        <source>The release is new.</source>
        <translation>新しいリリースです。</translation>
    </message>
    <message>
        <source>Checking the cluster…</source>
        <translation>クラスターを確認中…</translation>
    </message>
    <message>
        <source>Sending the previewed pods and ingresses as a dry run…</source>
        <translation>プレビューしたPodとIngressをドライランで送信中…</translation>
    </message>
    <message numerus="yes">
        <source>The cluster accepts %n previewed object(s).</source>
        <translation>
            <numerusform>クラスターはプレビューした%n個のオブジェクトを受け付けます。</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Context</source>
        <translation>コンテキスト(&amp;C)</translation>
    </message>
    <message>
        <source>Import from a cluster</source>
        <translation>クラスターからインポート</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>インポート</translation>
    </message>
    <message>
        <source>Look for it</source>
        <translation>自動で検索</translation>
    </message>
    <message>
        <source>Reads the operator&apos;s values and the nodes. Nothing in the cluster is changed.</source>
        <translation>オペレーターの値とノードを読み込みます。クラスターは何も変更されません。</translation>
    </message>
    <message>
        <source>&amp;Namespace</source>
        <translation>Namespace(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Release</source>
        <translation>リリース(&amp;R)</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>接続中…</translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>ほか%n件</numerusform>
        </translation>
    </message>
    <message>
        <source>The bundled NGINX</source>
        <translation>同梱のNGINX</translation>
    </message>
    <message>
        <source>An NGINX that is in the cluster already</source>
        <translation>クラスターの既存のNGINX</translation>
    </message>
    <message>
        <source>The ingress class %1</source>
        <translation>Ingressクラス%1</translation>
    </message>
    <message>
        <source>The AKS extension on %1</source>
        <translation>%1のAKS拡張機能</translation>
    </message>
    <message>
        <source>Export only</source>
        <translation>エクスポートのみ</translation>
    </message>
    <message>
        <source>The Helm release %1/%2 in “%3”</source>
        <translation>「%3」のHelmリリース%1/%2</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Cloud</source>
        <translation>クラウド</translation>
    </message>
    <message>
        <source>Identity</source>
        <translation>認証ID</translation>
    </message>
    <message>
        <source>An Anyscale CLI token</source>
        <translation>Anyscale CLIトークン</translation>
    </message>
    <message>
        <source>Networking</source>
        <translation>ネットワーク</translation>
    </message>
    <message>
        <source>Patches</source>
        <translation>パッチ</translation>
    </message>
    <message>
        <source>%1 of your own, %2 from the chart</source>
        <translation>独自%1個、チャート由来%2個</translation>
    </message>
    <message>
        <source>Node pools</source>
        <translation>ノードプール</translation>
    </message>
    <message>
        <source>Cloud resources</source>
        <translation>クラウドリソース</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>ターゲット</translation>
    </message>
    <message>
        <source>Add a cloud resource</source>
        <translation>クラウドリソースを追加</translation>
    </message>
    <message>
        <source>The operator needs its ID.</source>
        <translation>オペレーターにはそのIDが必要です。</translation>
    </message>
    <message>
        <source>Describe the node pools</source>
        <translation>ノードプールを登録</translation>
    </message>
    <message>
        <source>Preview the pods</source>
        <translation>Podをプレビュー</translation>
    </message>
    <message>
        <source>Choose a cluster</source>
        <translation>クラスターを選択</translation>
    </message>
    <message>
        <source>Plan a deployment</source>
        <translation>デプロイのプランを作成</translation>
    </message>
    <message>
        <source>The release has changed since the review.</source>
        <translation>確認後にリリースが変更されました。</translation>
    </message>
    <message>
        <source>Go back, and review the plan again.</source>
        <translation>戻ってプランをもう一度確認してください。</translation>
    </message>
    <message>
        <source>Create the cloud resource</source>
        <translation>クラウドリソースを作成</translation>
    </message>
    <message>
        <source>Let the console read the bucket</source>
        <translation>コンソールにバケットの読み取りを許可</translation>
    </message>
    <message>
        <source>Install Envoy Gateway</source>
        <translation>Envoy Gatewayをインストール</translation>
    </message>
    <message>
        <source>Find the load balancer&apos;s address</source>
        <translation>ロードバランサーのアドレスを取得</translation>
    </message>
    <message>
        <source>Install the operator as an AKS extension</source>
        <translation>オペレーターをAKS拡張機能としてインストール</translation>
    </message>
    <message>
        <source>Install the operator with Helm</source>
        <translation>オペレーターをHelmでインストール</translation>
    </message>
    <message>
        <source>Wait until the operator is Ready</source>
        <translation>オペレーターがReadyになるまで待機</translation>
    </message>
    <message numerus="yes">
        <source>Found %n node pool(s).</source>
        <translation>
            <numerusform>%n個のノードプールが見つかりました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Nodes offer %n GPU(s).</source>
        <translation>
            <numerusform>ノードは%n基のGPUを提供しています。</numerusform>
        </translation>
    </message>
    <message>
        <source>The zones are %1.</source>
        <translation>ゾーンは%1です。</translation>
    </message>
    <message>
        <source>Karpenter makes nodes.</source>
        <translation>ノードはKarpenterが作成します。</translation>
    </message>
    <message>
        <source>Ingress classes: %1.</source>
        <translation>Ingressクラス: %1。</translation>
    </message>
    <message>
        <source>There is a gateway, %1.</source>
        <translation>Gateway %1があります。</translation>
    </message>
    <message>
        <source>There is no ingress controller or gateway yet.</source>
        <translation>IngressコントローラーもGatewayもまだありません。</translation>
    </message>
    <message>
        <source>The operator is installed already, as %1: to change it, import from the cluster instead.</source>
        <translation>オペレーターは%1としてインストール済みです。変更するには、代わりにクラスターからインポートしてください。</translation>
    </message>
    <message>
        <source>Add any pool that has no node now.</source>
        <translation>現在ノードのないプールがあれば追加してください。</translation>
    </message>
    <message>
        <source>Pick a cloud and one of its resources.</source>
        <translation>クラウドとそのリソースを1つ選択してください。</translation>
    </message>
    <message>
        <source>Pick the Anyscale cloud, or type its name.</source>
        <translation>Anyscaleクラウドを選択するか、名前を入力してください。</translation>
    </message>
    <message>
        <source>Pick the managed identity, so that its client ID is known.</source>
        <translation>クライアントIDを取得するため、マネージドIDを選択してください。</translation>
    </message>
    <message>
        <source>Give the address of your gateway&apos;s load balancer.</source>
        <translation>Gatewayのロードバランサーのアドレスを指定してください。</translation>
    </message>
    <message>
        <source>Type the Anyscale CLI token. It is not stored, so a resumed set-up asks for it again.</source>
        <translation>Anyscale CLIトークンを入力してください。保存されないため、セットアップの再開時には再入力が必要です。</translation>
    </message>
    <message>
        <source>Connect to a cluster, or choose to work offline.</source>
        <translation>クラスターに接続するか、オフラインでの作業を選択してください。</translation>
    </message>
    <message>
        <source>Say where the cluster runs: the provider and the region.</source>
        <translation>クラスターが動く場所(プロバイダーとリージョン)を指定してください。</translation>
    </message>
    <message>
        <source>Add at least one node pool.</source>
        <translation>ノードプールを1つ以上追加してください。</translation>
    </message>
    <message>
        <source>Deploy, or export the folder.</source>
        <translation>デプロイするか、フォルダーをエクスポートしてください。</translation>
    </message>
    <message>
        <source>Name a folder for the project.</source>
        <translation>プロジェクトのフォルダーを指定してください。</translation>
    </message>
    <message>
        <source>Sets the Anyscale operator up. Each step is safe to run again.</source>
        <translation>Anyscaleオペレーターをセットアップします。各手順は再実行しても安全です。</translation>
    </message>
    <message>
        <source>The bucket has other CORS rules. Add the one in %1 to them.</source>
        <translation>バケットにはほかのCORSルールがあります。%1のルールをそこに追加してください。</translation>
    </message>
    <message>
        <source>Install it from %1</source>
        <translation>%1 からインストールしてください</translation>
    </message>
    <message numerus="yes">
        <source>%n context(s)</source>
        <translation>
            <numerusform>コンテキスト%n個</numerusform>
        </translation>
    </message>
    <message>
        <source>Reading the cluster, and deploying</source>
        <translation>クラスターの読み込みとデプロイ</translation>
    </message>
    <message>
        <source>Ask the cluster&apos;s administrator.</source>
        <translation>クラスターの管理者に依頼してください。</translation>
    </message>
    <message>
        <source>Installing the operator and the gateway</source>
        <translation>オペレーターとGatewayのインストール</translation>
    </message>
    <message>
        <source>The easiest sign-in to Azure</source>
        <translation>Azureへの最も簡単なサインイン</translation>
    </message>
    <message>
        <source>%1: %2 per node</source>
        <translation>%1: ノードあたり%2個</translation>
    </message>
    <message>
        <source>Fits no pool, so it is switched off</source>
        <translation>どのプールにも収まらないため、オフにします</translation>
    </message>
    <message>
        <source>A saved plan is for Helm, so it does not go with --configmaps-only.</source>
        <translation>保存したプランは Helm 用のため、--configmaps-only とは併用できません。</translation>
    </message>
    <message>
        <source>Gateway “%1”</source>
        <translation>Gateway「%1」</translation>
    </message>
    <message>
        <source>The context “%1” does not point at the AKS cluster %2. Check that they are the same cluster.</source>
        <translation>コンテキスト「%1」は AKS クラスター %2 を指していません。同じクラスターかどうか確認してください。</translation>
    </message>
    <message>
        <source>[y/N]</source>
        <extracomment>The letter is one that says yes, and y does so in any language.</extracomment>
        <translation>[y/N]</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>はい</translation>
    </message>
    <message>
        <source>Use up to 53 lower-case letters, digits, dashes and dots, starting and ending with a letter or digit.</source>
        <translation>英小文字、数字、ハイフン、ドットを63文字まで使い、先頭と末尾は英数字にしてください。 {53 ?}</translation>
    </message>
    <message numerus="yes">
        <source>The topology %1 has %2 chips, but %3 has TPU %4 on %n host(s). Make TPU times %5 equal %2.</source>
        <translation>
            <numerusform>トポロジー%1のチップ数は%2ですが、%3はホスト%n台にそれぞれTPU %4基です。TPU×%5が%2になるようにしてください。</numerusform>
        </translation>
    </message>
    <message>
        <source>it stays %1</source>
        <translation>%1のまま</translation>
    </message>
    <message>
        <source>So this condition excludes nothing.</source>
        <translation>そのため、この条件は何も除外しません。</translation>
    </message>
    <message>
        <source>So this condition never matches.</source>
        <translation>そのため、この条件は決して一致しません。</translation>
    </message>
    <message>
        <source>Selectors test the annotations that the operator gives a %1 before any patch. %2 is not among them.</source>
        <translation>セレクターは、パッチ適用前にオペレーターが%1に付けるアノテーションを判定します。%2はその中にありません。</translation>
    </message>
    <message>
        <source>%1 is never “%2”.</source>
        <translation>%1が「%2」になることはありません。</translation>
    </message>
    <message>
        <source>The minimum number of workers is above the maximum.</source>
        <translation>ワーカーの最小数が最大数を超えています。</translation>
    </message>
    <message>
        <source>With chart %1, pods of %2 lose %3.</source>
        <translation>チャート%1では、%2のPodから%3がなくなります。</translation>
    </message>
    <message>
        <source>With chart %1, pods of %2 gain %3.</source>
        <translation>チャート%1では、%2のPodに%3が追加されます。</translation>
    </message>
    <message>
        <source>The minimum number of nodes is above the maximum.</source>
        <translation>ノードの最小数が最大数を超えています。</translation>
    </message>
    <message>
        <source>The node has reached its limit of pods.</source>
        <translation>ノードのPod数が上限に達しています。</translation>
    </message>
    <message>
        <source>The pool %1 is at its maximum size.</source>
        <translation>プール%1は最大サイズに達しています。</translation>
    </message>
    <message>
        <source>%1 runs but is not Ready. The operator is Ready only once it has registered: check the cloud resource ID, the identity and the control plane URL.</source>
        <translation>%1は実行中ですがReadyではありません。オペレーターは登録が完了して初めてReadyになります。クラウドリソースID、認証ID、コントロールプレーンURLを確認してください。</translation>
    </message>
    <message>
        <source>Paste the cloud resource ID.</source>
        <translation>クラウドリソースIDを貼り付けてください。</translation>
    </message>
    <message>
        <source>A deployment is still running.</source>
        <translation>デプロイがまだ実行中です。</translation>
    </message>
    <message>
        <source>The window stays open until it has ended or stopped in good order.</source>
        <translation>デプロイが終了するか安全に停止するまで、ウィンドウは閉じません。</translation>
    </message>
    <message>
        <source>Stop it</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>--%1 needs a whole number.</source>
        <translation>--%1には整数が必要です。</translation>
    </message>
    <message>
        <source>The autoscaler sets this pool&apos;s count.</source>
        <translation>このプールのノード数はオートスケーラーが設定します。</translation>
    </message>
    <message>
        <source>Use --min-count and --max-count.</source>
        <translation>--min-countと--max-countを使ってください。</translation>
    </message>
    <message>
        <source>The cluster has no pool called %1.</source>
        <translation>クラスターに%1という名前のプールはありません。</translation>
    </message>
    <message>
        <source>Name one pool.</source>
        <translation>プールを1つ指定してください。</translation>
    </message>
    <message>
        <source>The AKS cluster&apos;s ARM ID, or its name.</source>
        <translation>AKSクラスターのARM IDまたは名前。</translation>
    </message>
    <message>
        <source>The number of nodes.</source>
        <translation>ノード数。</translation>
    </message>
    <message>
        <source>The autoscaler&apos;s least number of nodes.</source>
        <translation>オートスケーラーの最小ノード数。</translation>
    </message>
    <message>
        <source>The autoscaler&apos;s greatest number of nodes.</source>
        <translation>オートスケーラーの最大ノード数。</translation>
    </message>
    <message>
        <source>A taint. Those given replace the pool&apos;s.</source>
        <translation>Taint。指定したものでプールのTaintを置き換えます。</translation>
    </message>
    <message>
        <source>A node label to set.</source>
        <translation>設定するノードラベル。</translation>
    </message>
    <message>
        <source>The machine size.</source>
        <translation>マシンサイズ。</translation>
    </message>
    <message>
        <source>A zone to spread the nodes over.</source>
        <translation>ノードを分散させるゾーン。</translation>
    </message>
    <message>
        <source>Use spot machines.</source>
        <translation>スポットマシンを使います。</translation>
    </message>
    <message>
        <source>Add a node pool to an AKS cluster.</source>
        <translation>AKSクラスターにノードプールを追加します。</translation>
    </message>
    <message>
        <source>Change an AKS node pool&apos;s size, taints or labels.</source>
        <translation>AKSノードプールのサイズ、Taint、ラベルを変更します。</translation>
    </message>
    <message>
        <source>Delete an AKS node pool.</source>
        <translation>AKSノードプールを削除します。</translation>
    </message>
    <message>
        <source>Options:</source>
        <translation>オプション:</translation>
    </message>
    <message>
        <source>There is no option %1.</source>
        <translation>オプション%1はありません。</translation>
    </message>
    <message>
        <source>%1 takes no value.</source>
        <translation>%1には値を指定できません。</translation>
    </message>
    <message>
        <source>%1 needs a value.</source>
        <translation>%1には値が必要です。</translation>
    </message>
    <message>
        <source>Name one or two revisions.</source>
        <translation>リビジョンを1つまたは2つ指定してください。</translation>
    </message>
    <message>
        <source>Compare two revisions of the release, or one with the newest.</source>
        <translation>リリースの2つのリビジョン、または1つと最新のリビジョンを比較します。</translation>
    </message>
    <message>
        <source>Unknown. %1</source>
        <translation>不明。%1</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Ready</translation>
    </message>
    <message>
        <source>Not ready</source>
        <translation>未Ready</translation>
    </message>
    <message>
        <source>Environment</source>
        <translation>環境</translation>
    </message>
    <message>
        <source>Provider</source>
        <translation>プロバイダー</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>リージョン</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>チャート</translation>
    </message>
    <message>
        <source>Types</source>
        <translation>タイプ</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>エラー</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Release</source>
        <translation>リリース</translation>
    </message>
    <message>
        <source>fleet needs --project FILE.</source>
        <translation>fleetには--project FILEが必要です。</translation>
    </message>
    <message>
        <source>Also read each environment&apos;s release. A row is printed as soon as its cluster answers.</source>
        <translation>各環境のリリースも読み込みます。クラスターが応答した行から順に出力します。</translation>
    </message>
    <message>
        <source>Show a project&apos;s environments side by side.</source>
        <translation>プロジェクトの環境を並べて表示します。</translation>
    </message>
    <message>
        <source>One of the project&apos;s environments.</source>
        <translation>プロジェクトの環境の1つ。</translation>
    </message>
    <message>
        <source>--env needs --project FILE.</source>
        <translation>--envには--project FILEが必要です。</translation>
    </message>
    <message>
        <source>Objects were edited or deleted directly; podwright-cli drift shows how.</source>
        <translation>オブジェクトが直接編集または削除されています。内容はpodwright-cli driftで確認できます。</translation>
    </message>
    <message>
        <source>No object was edited or deleted directly.</source>
        <translation>直接編集または削除されたオブジェクトはありません。</translation>
    </message>
    <message>
        <source>Only its ConfigMaps and its Deployment are compared, as far as they record what was applied.</source>
        <translation>ConfigMapとDeploymentだけを、適用内容が記録されている範囲で比較します。</translation>
    </message>
    <message>
        <source>There is nothing to adopt.</source>
        <translation>取り込むものはありません。</translation>
    </message>
    <message>
        <source>Compare the release with its live objects, and with -f. Exit 3 if they differ.</source>
        <translation>リリースをクラスター上のオブジェクトおよび-fと比較します。違いがあれば終了コード3を返します。</translation>
    </message>
    <message>
        <source>none</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>%1: the model has %2; the pod has %3</source>
        <translation>%1: モデルでは%2、Podでは%3</translation>
    </message>
    <message>
        <source>Apply every operation, even to an object from a cluster that shows it already.</source>
        <translation>クラスターから取得した反映済みのオブジェクトにも、すべての操作を適用します。</translation>
    </message>
    <message>
        <source>Allow the provider or the cloud resource ID to change.</source>
        <translation>プロバイダーまたはクラウドリソースIDの変更を許可します。</translation>
    </message>
    <message>
        <source>Stop on errors or warnings in the values, and on a pod that the cluster would refuse.</source>
        <translation>値にエラーや警告がある場合と、クラスターが拒否するPodがある場合に停止します。</translation>
    </message>
    <message>
        <source>--against-git needs real files.</source>
        <translation>--against-gitには実在するファイルが必要です。</translation>
    </message>
    <message>
        <source>report needs one thing to compare with.</source>
        <translation>reportには比較対象が1つ必要です。</translation>
    </message>
    <message>
        <source>Give --against FILE, --against-env NAME, --against-git REF, --against-live or --against-chart-version VERSION.</source>
        <translation>--against FILE、--against-env NAME、--against-git REF、--against-live、--against-chart-version VERSIONのいずれかを指定してください。</translation>
    </message>
    <message>
        <source>--against-env needs --project FILE.</source>
        <translation>--against-envには--project FILEが必要です。</translation>
    </message>
    <message>
        <source>Compare with another environment of the project.</source>
        <translation>プロジェクトの別の環境と比較します。</translation>
    </message>
    <message>
        <source>Compare with the same files in a git commit.</source>
        <translation>gitコミット内の同じファイルと比較します。</translation>
    </message>
    <message>
        <source>Compare with the values of the release in the cluster.</source>
        <translation>クラスター内のリリースの値と比較します。</translation>
    </message>
    <message>
        <source>The Gateway&apos;s name, if not the one in the values.</source>
        <translation>Gatewayの名前(値の指定と異なる場合)。</translation>
    </message>
    <message>
        <source>Until it is corrected, the target is not known.</source>
        <translation>修正されるまで、ターゲットは不明です。</translation>
    </message>
    <message>
        <source>A patch removes or moves a container, so the operator&apos;s own are not known.</source>
        <translation>パッチがコンテナを削除または移動するため、オペレーター自身のコンテナを特定できません。</translation>
    </message>
    <message>
        <source>The pod&apos;s requests do not match %1 as it is now.</source>
        <translation>Podのリソース要求が現在の%1と一致しません。</translation>
    </message>
    <message>
        <source>Choose a pod that started after the type was last changed.</source>
        <translation>タイプの最後の変更より後に起動したPodを選択してください。</translation>
    </message>
    <message>
        <source>This pod predates the current patches: it lacks %1 of their %2 effects.</source>
        <translation>このPodは現在のパッチより古く、%2個の効果のうち%1個がありません。</translation>
    </message>
    <message>
        <source>A current patch fails on this pod, so the pod may predate it.</source>
        <translation>現在のパッチの1つがこのPodで失敗するため、Podのほうが古い可能性があります。</translation>
    </message>
    <message>
        <source>This pod shows the current patches, and rules of placement that none of them sets. Those come from an earlier patch, its workload or a webhook.</source>
        <translation>このPodには現在のパッチに加え、どのパッチも設定していない配置ルールがあります。これらは以前のパッチ、ワークロード、またはWebhookによるものです。</translation>
    </message>
    <message>
        <source>This pod shows the current patches, as far as they leave a trace.</source>
        <translation>痕跡を確認できる範囲で、このPodには現在のパッチが反映されています。</translation>
    </message>
    <message>
        <source>This pod shows all of the current patches.</source>
        <translation>このPodには現在のパッチがすべて反映されています。</translation>
    </message>
    <message>
        <source>This is not one of the operator&apos;s Ray pods: it lacks the annotation %1.</source>
        <translation>アノテーション%1がないため、これはオペレーターのRay Podではありません。</translation>
    </message>
    <message>
        <source>This pod predates the current values, which have no usable instance type %1.</source>
        <translation>このPodは現在の値より古いものです。現在の値には使用可能なインスタンスタイプ%1がありません。</translation>
    </message>
    <message>
        <source>Its requests do not match %1 as it is now.</source>
        <translation>リソース要求が現在の%1と一致しません。</translation>
    </message>
    <message>
        <source>This file holds no Pod or Ingress.</source>
        <translation>このファイルにはPodもIngressもありません。</translation>
    </message>
    <message>
        <source>This file holds a %1, not a Pod or an Ingress.</source>
        <translation>このファイルの内容は%1で、PodでもIngressでもありません。</translation>
    </message>
    <message>
        <source>Save one with kubectl get pod NAME -o yaml.</source>
        <translation>kubectl get pod NAME -o yamlで保存してください。</translation>
    </message>
    <message>
        <source>Give CPU and memory.</source>
        <translation>CPUとメモリを指定してください。</translation>
    </message>
    <message>
        <source>Accepts the taint %1</source>
        <translation>Taint %1を許容</translation>
    </message>
    <message>
        <source>If possible: %1</source>
        <translation>可能なら: %1</translation>
    </message>
    <message>
        <source>Claim %1</source>
        <translation>PVC %1</translation>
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
        <translation>ノードのフォルダー%1</translation>
    </message>
    <message>
        <source>NFS share %1:%2</source>
        <translation>NFS共有%1:%2</translation>
    </message>
    <message>
        <source>Memory disk %1</source>
        <translation>メモリディスク%1</translation>
    </message>
    <message>
        <source>Scratch space %1</source>
        <translation>一時領域%1</translation>
    </message>
    <message>
        <source>Volume %1</source>
        <translation>ボリューム%1</translation>
    </message>
    <message>
        <source>%1 from the Secret %2</source>
        <translation>%1をSecret %2から取得</translation>
    </message>
    <message>
        <source>%1 from the ConfigMap %2</source>
        <translation>%1をConfigMap %2から取得</translation>
    </message>
    <message>
        <source>%1 from the pod&apos;s own fields</source>
        <translation>%1をPod自身のフィールドから取得</translation>
    </message>
    <message>
        <source>All variables of the Secret %1</source>
        <translation>Secret %1のすべての変数</translation>
    </message>
    <message>
        <source>All variables of the ConfigMap %1</source>
        <translation>ConfigMap %1のすべての変数</translation>
    </message>
    <message>
        <source>May trace processes</source>
        <translation>プロセスをトレース可能</translation>
    </message>
    <message>
        <source>Has the capability %1</source>
        <translation>ケーパビリティ%1を付与</translation>
    </message>
    <message>
        <source>Traffic follows the action %1</source>
        <translation>トラフィックはアクション%1に従う</translation>
    </message>
    <message>
        <source>Traffic goes to %1</source>
        <translation>トラフィックを%1に転送</translation>
    </message>
    <message>
        <source>Node %1 only</source>
        <translation>ノード%1のみ</translation>
    </message>
    <message>
        <source>Placed by the scheduler %1</source>
        <translation>スケジューラー%1が配置</translation>
    </message>
    <message>
        <source>Priority class %1</source>
        <translation>優先度クラス%1</translation>
    </message>
    <message>
        <source>Waits at the gate %1</source>
        <translation>ゲート%1で待機</translation>
    </message>
    <message>
        <source>Waits in the Kueue queue %1</source>
        <translation>Kueueのキュー%1で待機</translation>
    </message>
    <message>
        <source>Runs as user %1</source>
        <translation>ユーザー%1として実行</translation>
    </message>
    <message>
        <source>Account %1</source>
        <translation>アカウント%1</translation>
    </message>
    <message>
        <source>Pulls images with the Secret %1</source>
        <translation>Secret %1でイメージを取得</translation>
    </message>
    <message>
        <source>Has the account&apos;s token</source>
        <translation>アカウントのトークンあり</translation>
    </message>
    <message>
        <source>Has no token of the account</source>
        <translation>アカウントのトークンなし</translation>
    </message>
    <message>
        <source>Volumes belong to group %1</source>
        <translation>ボリュームはグループ%1が所有</translation>
    </message>
    <message>
        <source>Has all rights on its node</source>
        <translation>ノード上の全権限あり</translation>
    </message>
    <message>
        <source>Is not privileged</source>
        <translation>特権なし</translation>
    </message>
    <message>
        <source>Drops the capability %1</source>
        <translation>ケーパビリティ%1を削除</translation>
    </message>
    <message>
        <source>Uses Azure workload identity</source>
        <translation>AzureワークロードIDを使用</translation>
    </message>
    <message>
        <source>Uses no Azure workload identity</source>
        <translation>AzureワークロードIDを使用しない</translation>
    </message>
    <message>
        <source>Gets Azure&apos;s identity proxy</source>
        <translation>AzureのIDプロキシあり</translation>
    </message>
    <message>
        <source>Gets no identity proxy</source>
        <translation>IDプロキシなし</translation>
    </message>
    <message>
        <source>Identity proxy on port %1</source>
        <translation>IDプロキシはポート%1</translation>
    </message>
    <message>
        <source>Ingress class %1</source>
        <translation>Ingressクラス%1</translation>
    </message>
    <message>
        <source>Host %1</source>
        <translation>ホスト%1</translation>
    </message>
    <message>
        <source>Reached at %1</source>
        <translation>%1でアクセス可能</translation>
    </message>
    <message>
        <source>Shares the load balancer %1</source>
        <translation>ロードバランサー%1を共有</translation>
    </message>
    <message>
        <source>Load balancer action %1</source>
        <translation>ロードバランサーのアクション%1</translation>
    </message>
    <message>
        <source>Load balancer %1: %2</source>
        <translation>ロードバランサー%1: %2</translation>
    </message>
    <message>
        <source>NGINX %1: %2</source>
        <translation>NGINX %1: %2</translation>
    </message>
    <message>
        <source>TLS with the Secret %1</source>
        <translation>Secret %1によるTLS</translation>
    </message>
    <message>
        <source>Behind the gateway %1</source>
        <translation>Gateway %1経由</translation>
    </message>
    <message>
        <source>Service of type %1</source>
        <translation>%1タイプのService</translation>
    </message>
    <message>
        <source>Port %1</source>
        <translation>ポート%1</translation>
    </message>
    <message>
        <source>Uses the node&apos;s network</source>
        <translation>ノードのネットワークを使用</translation>
    </message>
    <message>
        <source>Has a network of its own</source>
        <translation>専用のネットワークを使用</translation>
    </message>
    <message>
        <source>The autoscaler never evicts it</source>
        <translation>オートスケーラーによる退避なし</translation>
    </message>
    <message>
        <source>The autoscaler may evict it</source>
        <translation>オートスケーラーによる退避を許可</translation>
    </message>
    <message>
        <source>Volume %1 at %2</source>
        <translation>ボリューム%1を%2にマウント</translation>
    </message>
    <message>
        <source>Requests %2 of %1</source>
        <translation>%1を%2要求</translation>
    </message>
    <message>
        <source>At most %2 of %1</source>
        <translation>%1は最大%2</translation>
    </message>
    <message>
        <source>Sidecar %1</source>
        <translation>サイドカー%1</translation>
    </message>
    <message>
        <source>Init container %1</source>
        <translation>Initコンテナ%1</translation>
    </message>
    <message>
        <source>Image %1</source>
        <translation>イメージ%1</translation>
    </message>
    <message>
        <source>Runtime class %1</source>
        <translation>ランタイムクラス%1</translation>
    </message>
    <message>
        <source>Gets %1 s to stop</source>
        <translation>停止の猶予は%1秒</translation>
    </message>
    <message>
        <source>Is ended after %1 s</source>
        <translation>%1秒後に終了</translation>
    </message>
    <message>
        <source>Karpenter never disrupts it</source>
        <translation>Karpenterによる中断なし</translation>
    </message>
    <message>
        <source>Karpenter may disrupt it</source>
        <translation>Karpenterによる中断を許可</translation>
    </message>
    <message>
        <source>Label %1=%2</source>
        <translation>ラベル%1=%2</translation>
    </message>
    <message>
        <source>Annotation %1=%2</source>
        <translation>アノテーション%1=%2</translation>
    </message>
    <message>
        <source>the whole object</source>
        <translation>オブジェクト全体</translation>
    </message>
    <message>
        <source>An operation without a path</source>
        <translation>パスのない操作</translation>
    </message>
    <message>
        <source>Removes %1</source>
        <translation>%1を削除</translation>
    </message>
    <message>
        <source>Copies %1 to %2</source>
        <translation>%1を%2にコピー</translation>
    </message>
    <message>
        <source>Moves %1 to %2</source>
        <translation>%1を%2に移動</translation>
    </message>
    <message>
        <source>Blocks the object unless %1 is %2</source>
        <translation>%1が%2でなければオブジェクトをブロック</translation>
    </message>
    <message>
        <source>An unknown operation on %1</source>
        <translation>%1に対する不明な操作</translation>
    </message>
    <message>
        <source>Adds %2 to %1</source>
        <translation>%1に%2を追加</translation>
    </message>
    <message>
        <source>Sets %1 to %2</source>
        <translation>%1を%2に設定</translation>
    </message>
    <message>
        <source>, or: </source>
        <translation>、または: </translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1を%2にマウント</translation>
    </message>
    <message>
        <source>%1; %2 more</source>
        <translation>%1、ほか%2件</translation>
    </message>
    <message>
        <source>A patched object does not show whether this was done, so it is not done again.</source>
        <translation>パッチ適用済みのオブジェクトからは実行済みかどうかわからないため、再実行しません。</translation>
    </message>
    <message>
        <source>Spot nodes only</source>
        <translation>スポットノードのみ</translation>
    </message>
    <message>
        <source>Never spot nodes</source>
        <translation>スポットノードを除外</translation>
    </message>
    <message>
        <source>On-demand nodes only</source>
        <translation>オンデマンドノードのみ</translation>
    </message>
    <message>
        <source>Never on-demand nodes</source>
        <translation>オンデマンドノードを除外</translation>
    </message>
    <message>
        <source>Pool %1 only</source>
        <translation>プール%1のみ</translation>
    </message>
    <message>
        <source>Never pool %1</source>
        <translation>プール%1を除外</translation>
    </message>
    <message>
        <source>Zone %1 only</source>
        <translation>ゾーン%1のみ</translation>
    </message>
    <message>
        <source>Never zone %1</source>
        <translation>ゾーン%1を除外</translation>
    </message>
    <message>
        <source>Nodes of size %1</source>
        <translation>サイズ%1のノード</translation>
    </message>
    <message>
        <source>Never nodes of size %1</source>
        <translation>サイズ%1のノードを除外</translation>
    </message>
    <message>
        <source>Never nodes with %1</source>
        <translation>%1のあるノードを除外</translation>
    </message>
    <message>
        <source>Nodes labelled %1=%2</source>
        <translation>ラベル%1=%2のノード</translation>
    </message>
    <message>
        <source>Never nodes labelled %1=%2</source>
        <translation>ラベル%1=%2のノードを除外</translation>
    </message>
    <message>
        <source>GPU nodes only</source>
        <translation>GPUノードのみ</translation>
    </message>
    <message>
        <source>Never GPU nodes</source>
        <translation>GPUノードを除外</translation>
    </message>
    <message>
        <source>Nodes with the label %1</source>
        <translation>ラベル%1のあるノード</translation>
    </message>
    <message>
        <source>Never nodes with the label %1</source>
        <translation>ラベル%1のあるノードを除外</translation>
    </message>
    <message>
        <source>node</source>
        <translation>ノード</translation>
    </message>
    <message>
        <source>zone</source>
        <translation>ゾーン</translation>
    </message>
    <message>
        <source>Nodes with %1 above %2</source>
        <translation>%1が%2より大きいノード</translation>
    </message>
    <message>
        <source>Nodes with %1 below %2</source>
        <translation>%1が%2より小さいノード</translation>
    </message>
    <message>
        <source>Accepts every %1 taint</source>
        <translation>%1のTaintをすべて許容</translation>
    </message>
    <message>
        <source>Accepts every taint</source>
        <translation>すべてのTaintを許容</translation>
    </message>
    <message>
        <source>Never in one %1 with pods labelled %2</source>
        <translation>ラベル%2のPodと同じ%1には配置しない</translation>
    </message>
    <message>
        <source>In one %1 with pods labelled %2</source>
        <translation>ラベル%2のPodと同じ%1に配置</translation>
    </message>
    <message>
        <source>Spread evenly by %1</source>
        <translation>%1ごとに均等に分散</translation>
    </message>
    <message>
        <source>Where it runs</source>
        <translation>実行場所</translation>
    </message>
    <message>
        <source>Resources</source>
        <translation>リソース</translation>
    </message>
    <message>
        <source>Containers</source>
        <translation>コンテナ</translation>
    </message>
    <message>
        <source>Storage</source>
        <translation>ストレージ</translation>
    </message>
    <message>
        <source>Identity and rights</source>
        <translation>認証IDと権限</translation>
    </message>
    <message>
        <source>Environment variables</source>
        <translation>環境変数</translation>
    </message>
    <message>
        <source>Start and end</source>
        <translation>起動と終了</translation>
    </message>
    <message>
        <source>Labels and annotations</source>
        <translation>ラベルとアノテーション</translation>
    </message>
    <message>
        <source>“measuredPods” has a “head” or a “worker”, each with a list of sidecars.</source>
        <translation>「measuredPods」には「head」または「worker」を置き、それぞれにサイドカーのリストを指定します。</translation>
    </message>
    <message>
        <source>For example: worker: {sidecars: [{name: vector, cpu: 100m, memory: 256Mi}]}</source>
        <translation>例: worker: {sidecars: [{name: vector, cpu: 100m, memory: 256Mi}]}</translation>
    </message>
    <message>
        <source>A request cannot be negative.</source>
        <translation>リソース要求に負の値は指定できません。</translation>
    </message>
    <message>
        <source>%1 fits no node pool</source>
        <translation>%1はどのノードプールにも収まりません</translation>
    </message>
    <message>
        <source>The nearest is %1.</source>
        <translation>最も近いのは%1です。</translation>
    </message>
    <message>
        <source>The pod needs</source>
        <translation>Podの要件</translation>
    </message>
    <message>
        <source>A node has</source>
        <translation>ノードの状況</translation>
    </message>
    <message>
        <source>Set to %1</source>
        <translation>%1に設定</translation>
    </message>
    <message>
        <source>Tolerate it</source>
        <translation>許容する</translation>
    </message>
    <message>
        <source>CPU</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>メモリ</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>ラベル</translation>
    </message>
    <message>
        <source>Add to the pool</source>
        <translation>プールに追加</translation>
    </message>
    <message>
        <source>Taint</source>
        <translation>Taint</translation>
    </message>
    <message>
        <source>Placement</source>
        <translation>配置</translation>
    </message>
    <message>
        <source>The cloud resource %1 overrules %2, so the settings of several installations are mixed into one. Give each an environment of its own, or keep the ID out of the shared file.</source>
        <translation>クラウドリソース%1が%2を上書きするため、複数のインストールの設定が混在しています。それぞれに専用の環境を用意するか、共有ファイルからIDを除いてください。</translation>
    </message>
    <message>
        <source>The provider %1 overrules %2, so the settings of several clouds are mixed into one. Give each an environment of its own, or keep the provider out of the shared file.</source>
        <translation>プロバイダー%1が%2を上書きするため、複数のクラウドの設定が混在しています。それぞれに専用の環境を用意するか、共有ファイルからプロバイダーを除いてください。</translation>
    </message>
    <message>
        <source>The class %1 is served by a controller of %2, but the provider is %3, so nothing is likely to serve the operator&apos;s ingresses. Use a class that this cluster has.</source>
        <translation>クラス%1は%2のコントローラーが処理しますが、プロバイダーは%3のため、オペレーターのIngressはおそらく処理されません。このクラスターにあるクラスを使ってください。</translation>
    </message>
    <message>
        <source>The annotation %1 is read by a controller of %2, but the provider is %3, so it has no effect. Remove it, or move it to a file that only %2 clusters use.</source>
        <translation>アノテーション%1は%2のコントローラーが読み取りますが、プロバイダーは%3のため効果がありません。削除するか、%2のクラスターだけが使うファイルに移動してください。</translation>
    </message>
    <message>
        <source>The provider changes from %1 to %2.</source>
        <translation>プロバイダーが%1から%2に変わります。</translation>
    </message>
    <message>
        <source>The cloud resource ID changes from %1 to %2.</source>
        <translation>クラウドリソースIDが%1から%2に変わります。</translation>
    </message>
    <message>
        <source>The operator would stop serving the cloud resource that it serves now.</source>
        <translation>オペレーターは現在担当しているクラウドリソースを処理しなくなります。</translation>
    </message>
    <message>
        <source>Replace the cloud resource that this operator serves</source>
        <translation>このオペレーターが担当するクラウドリソースを置き換える</translation>
    </message>
    <message>
        <source>Check that these values are meant for this cluster. If they are, add --replace-cloud-resource, or allow it in the review on the Deploy page.</source>
        <translation>これらの値がこのクラスター用か確認してください。正しければ、--replace-cloud-resourceを付けるか、「デプロイ」ページの確認画面で許可してください。</translation>
    </message>
    <message>
        <source>Missing in the cluster: %1</source>
        <translation>クラスターで欠落: %1</translation>
    </message>
    <message>
        <source>Edited in the cluster: %1</source>
        <translation>クラスターで編集済み: %1</translation>
    </message>
    <message>
        <source>Hook: %1</source>
        <translation>フック: %1</translation>
    </message>
    <message numerus="yes">
        <source>Only the chart&apos;s label changes in %n object(s).</source>
        <translation>
            <numerusform>%n個のオブジェクトでは、チャートのラベルだけが変わります。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is masked, and the release has several secrets that it could stand for.</source>
        <translation>%1はマスクされており、リリースには該当しうる機密情報が複数あります。</translation>
    </message>
    <message>
        <source>Put the real value in its place.</source>
        <translation>実際の値に置き換えてください。</translation>
    </message>
    <message>
        <source>%1 is masked, which means keeping the deployed secret, but there is none to keep.</source>
        <translation>%1のマスクはデプロイ済みの機密情報を維持することを意味しますが、維持するものがありません。</translation>
    </message>
    <message>
        <source>The plan includes edits that are not saved: %1.</source>
        <translation>プランに未保存の編集が含まれています: %1。</translation>
    </message>
    <message>
        <source>The plan includes edits that are not committed to git: %1.</source>
        <translation>プランにgitへ未コミットの編集が含まれています: %1。</translation>
    </message>
    <message>
        <source>The outcome would be written into %1, which other environments use too.</source>
        <translation>結果は、ほかの環境も使っている%1に書き込まれることになります。</translation>
    </message>
    <message>
        <source>Give this environment a values file of its own.</source>
        <translation>この環境に専用の値ファイルを用意してください。</translation>
    </message>
    <message>
        <source>The release has it, but the cluster does not.</source>
        <translation>リリースにはありますが、クラスターにはありません。</translation>
    </message>
    <message>
        <source>It was edited in the cluster.</source>
        <translation>クラスターで編集されています。</translation>
    </message>
    <message>
        <source>A hook: Helm makes it only for this change.</source>
        <translation>フック: Helmがこの変更のためだけに作成します。</translation>
    </message>
    <message>
        <source>Only the chart&apos;s label</source>
        <translation>チャートのラベルのみ</translation>
    </message>
    <message numerus="yes">
        <source>%n object(s)</source>
        <translation>
            <numerusform>オブジェクト%n個</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n line(s)</source>
        <translation>
            <numerusform>%n行</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 to repair</source>
        <translation>修復%1件</translation>
    </message>
    <message>
        <source>%1 to add</source>
        <translation>追加%1件</translation>
    </message>
    <message>
        <source>%1 to change</source>
        <translation>変更%1件</translation>
    </message>
    <message>
        <source>%1 to remove</source>
        <translation>削除%1件</translation>
    </message>
    <message>
        <source>%1 to relabel</source>
        <translation>ラベル更新%1件</translation>
    </message>
    <message>
        <source>%1 unchanged</source>
        <translation>変更なし%1件</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>効果</translation>
    </message>
    <message>
        <source>missing</source>
        <translation>欠落</translation>
    </message>
    <message>
        <source>edited</source>
        <translation>編集済み</translation>
    </message>
    <message>
        <source>add</source>
        <translation>追加</translation>
    </message>
    <message>
        <source>change</source>
        <translation>変更</translation>
    </message>
    <message>
        <source>remove</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>hook</source>
        <translation>フック</translation>
    </message>
    <message>
        <source>label</source>
        <translation>ラベル</translation>
    </message>
    <message>
        <source>It was made for another environment.</source>
        <translation>別の環境用に作成されたものです。</translation>
    </message>
    <message>
        <source>The release&apos;s objects have changed since it was made.</source>
        <translation>作成後にリリースのオブジェクトが変更されました。</translation>
    </message>
    <message>
        <source>The target has changed since it was made.</source>
        <translation>作成後にターゲットが変更されました。</translation>
    </message>
    <message>
        <source>Environment: %1 (protected)</source>
        <translation>環境: %1(保護中)</translation>
    </message>
    <message>
        <source>Environment: %1</source>
        <translation>環境: %1</translation>
    </message>
    <message>
        <source>Danger</source>
        <translation>危険</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>オブジェクト</translation>
    </message>
    <message>
        <source>Fingerprint: %1</source>
        <translation>フィンガープリント: %1</translation>
    </message>
    <message>
        <source>Removed patch %1: %2</source>
        <translation>パッチ%1を削除: %2</translation>
    </message>
    <message>
        <source>Added patch %1: %2</source>
        <translation>パッチ%1を追加: %2</translation>
    </message>
    <message>
        <source>Moved patch %1 to place %2: %3</source>
        <translation>パッチ%1を%2番目に移動: %3</translation>
    </message>
    <message>
        <source>Changed patch %1: %2</source>
        <translation>パッチ%1を変更: %2</translation>
    </message>
    <message numerus="yes">
        <source>%n other patch(es) unchanged.</source>
        <translation>
            <numerusform>ほかの%n個のパッチは変更なし。</numerusform>
        </translation>
    </message>
    <message>
        <source>Added instance type %1</source>
        <translation>インスタンスタイプ%1を追加</translation>
    </message>
    <message>
        <source>Removed instance type %1</source>
        <translation>インスタンスタイプ%1を削除</translation>
    </message>
    <message>
        <source>Changed instance type %1</source>
        <translation>インスタンスタイプ%1を変更</translation>
    </message>
    <message numerus="yes">
        <source>%n other instance type(s) unchanged.</source>
        <translation>
            <numerusform>ほかの%n個のインスタンスタイプは変更なし。</numerusform>
        </translation>
    </message>
    <message>
        <source>This launches a real workspace in the cloud %1, which takes minutes and costs money.</source>
        <translation>クラウド%1で実際のワークスペースを起動します。数分かかり、料金が発生します。</translation>
    </message>
    <message>
        <source>Launch</source>
        <translation>起動</translation>
    </message>
    <message>
        <source>Passed: a workspace was launched.</source>
        <translation>合格しました。ワークスペースを起動できました。</translation>
    </message>
    <message>
        <source>The job runs in the cloud %1. Everything in %2 is uploaded with it.</source>
        <translation>ジョブはクラウド%1で実行されます。%2内のすべてが一緒にアップロードされます。</translation>
    </message>
    <message>
        <source>Submit</source>
        <translation>送信</translation>
    </message>
    <message>
        <source>Job</source>
        <translation>ジョブ</translation>
    </message>
    <message>
        <source>The job&apos;s file has changed since it was read.</source>
        <translation>読み込み後にジョブのファイルが変更されました。</translation>
    </message>
    <message>
        <source>Write the rules</source>
        <translation>ルールを書き込む</translation>
    </message>
    <message>
        <source>CORS</source>
        <translation>CORS</translation>
    </message>
    <message>
        <source>%1 is masked, so it stays as it is. Azure does not say whether the extension has it.</source>
        <translation>%1はマスクされているため、そのままになります。拡張機能にこの値があるかどうかは、Azureからはわかりません。</translation>
    </message>
    <message>
        <source>Put the real secrets in the place of the masks, so that all settings can be sent anew.</source>
        <translation>すべての設定を送信し直せるよう、マスクを実際の機密情報に置き換えてください。</translation>
    </message>
    <message>
        <source>Update</source>
        <translation>更新</translation>
    </message>
    <message>
        <source>The operator will be removed from %1. Stop its workloads first.</source>
        <translation>%1からオペレーターを削除します。先にワークロードを停止してください。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>The gateway has changed since it was read.</source>
        <translation>読み込み後にGatewayが変更されました。</translation>
    </message>
    <message>
        <source>This changes the cluster %1.</source>
        <translation>クラスター%1を変更します。</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>作成</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>適用</translation>
    </message>
    <message>
        <source>The cloud resource has changed since it was read.</source>
        <translation>読み込み後にクラウドリソースが変更されました。</translation>
    </message>
    <message>
        <source>Delete and recreate</source>
        <translation>削除して再作成</translation>
    </message>
    <message>
        <source>Fields</source>
        <translation>フィールド</translation>
    </message>
    <message>
        <source>Azure&apos;s what-if</source>
        <translation>Azureのwhat-if</translation>
    </message>
    <message>
        <source>revision %1 of the release %2</source>
        <translation>リリース%2のリビジョン%1</translation>
    </message>
    <message>
        <source>The repository has no commit “%1”.</source>
        <translation>リポジトリにコミット「%1」はありません。</translation>
    </message>
    <message>
        <source>Name a branch, a tag or a commit, such as main or HEAD~1.</source>
        <translation>mainやHEAD~1など、ブランチ、タグ、コミットのいずれかを指定してください。</translation>
    </message>
    <message>
        <source>%1 does not have %2.</source>
        <translation>%1に%2はありません。</translation>
    </message>
    <message>
        <source>Name a commit that has the file.</source>
        <translation>そのファイルを含むコミットを指定してください。</translation>
    </message>
    <message>
        <source>Applied without Helm</source>
        <translation>Helmを使わずに適用</translation>
    </message>
    <message>
        <source>%1, revision %2</source>
        <translation>%1、リビジョン%2</translation>
    </message>
    <message>
        <source>Not installed</source>
        <translation>未インストール</translation>
    </message>
    <message>
        <source>Edited in the cluster; values not deployed</source>
        <translation>クラスターで編集済み、値は未デプロイ</translation>
    </message>
    <message>
        <source>Edited in the cluster</source>
        <translation>クラスターで編集済み</translation>
    </message>
    <message>
        <source>Values not deployed</source>
        <translation>値は未デプロイ</translation>
    </message>
    <message>
        <source>In step</source>
        <translation>一致</translation>
    </message>
    <message>
        <source>The environment names no cluster.</source>
        <translation>この環境にはクラスターが指定されていません。</translation>
    </message>
    <message>
        <source>Give its target a context.</source>
        <translation>ターゲットにコンテキストを指定してください。</translation>
    </message>
    <message>
        <source>the pod of %1</source>
        <translation>%1のPod</translation>
    </message>
    <message>
        <source>Helm&apos;s record of the revision</source>
        <translation>Helmのリビジョン記録</translation>
    </message>
    <message>
        <source>the namespace does not exist</source>
        <translation>Namespaceが存在しません</translation>
    </message>
    <message>
        <source>the namespace is being deleted</source>
        <translation>Namespaceは削除中です</translation>
    </message>
    <message>
        <source>Create it, or take it out of workloads.managedNamespaces.</source>
        <translation>作成するか、workloads.managedNamespacesから除いてください。</translation>
    </message>
    <message>
        <source>you may not read the namespace, whose labels set its Pod Security level</source>
        <translation>ラベルでPod Securityレベルを定めているNamespaceを読み取る権限がありません</translation>
    </message>
    <message>
        <source>you may not list limit ranges</source>
        <translation>LimitRangeを一覧表示する権限がありません</translation>
    </message>
    <message>
        <source>you may not list quotas</source>
        <translation>クォータを一覧表示する権限がありません</translation>
    </message>
    <message>
        <source>Create it.</source>
        <translation>作成してください。</translation>
    </message>
    <message>
        <source>Create it, or change %1.</source>
        <translation>作成するか、%1を変更してください。</translation>
    </message>
    <message>
        <source>The operator may not copy it from %1 unless it has the label %2=true.</source>
        <translation>ラベル%2=trueがないと、オペレーターは%1からコピーできません。</translation>
    </message>
    <message>
        <source>No Pod Security label stands against the pods.</source>
        <translation>Podを妨げるPod Securityラベルはありません。</translation>
    </message>
    <message>
        <source>No quota or limit range stands against the pods.</source>
        <translation>Podを妨げるクォータやLimitRangeはありません。</translation>
    </message>
    <message>
        <source>No claim, Secret, ConfigMap or class that the pods name is missing.</source>
        <translation>Podが参照するPVC、Secret、ConfigMap、クラスに不足はありません。</translation>
    </message>
    <message>
        <source>You may not read these objects, so whether they have drifted is unknown: %1.</source>
        <translation>次のオブジェクトを読み取る権限がないため、ドリフトの有無は不明です: %1。</translation>
    </message>
    <message>
        <source>In a ConfigMap</source>
        <translation>ConfigMap内</translation>
    </message>
    <message>
        <source>Values that are not deployed</source>
        <translation>未デプロイの値</translation>
    </message>
    <message>
        <source>There is no release whose values could take the edits over. podwright-cli import makes values from the ConfigMaps.</source>
        <translation>編集を値に取り込めるリリースがありません。podwright-cli importでConfigMapから値を作成できます。</translation>
    </message>
    <message>
        <source>Values cannot say what happened to %1. A deploy restores it.</source>
        <translation>%1に起きた変更は値では表現できません。デプロイすると復元されます。</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>復元</translation>
    </message>
    <message>
        <source>Restore the budget in “%1”?</source>
        <translation>「%1」のBudgetを復元しますか？</translation>
    </message>
    <message>
        <source>Remove the budget in “%1”?</source>
        <translation>「%1」のBudgetを削除しますか？</translation>
    </message>
    <message>
        <source>You may change the budget.</source>
        <translation>Budgetを変更する権限があります。</translation>
    </message>
    <message>
        <source>You may change the ConfigMaps.</source>
        <translation>ConfigMapを変更する権限があります。</translation>
    </message>
    <message>
        <source>Revision %1 failed, and parts of it may be in the cluster. Revision %2 is the last that ran.</source>
        <translation>リビジョン%1は失敗し、一部がクラスターに残っている可能性があります。最後に稼働したのはリビジョン%2です。</translation>
    </message>
    <message>
        <source>Revision %1 failed, and no revision has run yet.</source>
        <translation>リビジョン%1は失敗し、稼働したリビジョンはまだありません。</translation>
    </message>
    <message>
        <source>The operator in %1 was applied without a Helm release, so Podwright only reads it.</source>
        <translation>%1のオペレーターはHelmリリースなしで適用されているため、Podwrightは読み取りのみ行います。</translation>
    </message>
    <message>
        <source>podwright-cli status and drift work without one.</source>
        <translation>podwright-cli statusとdriftはリリースなしでも使えます。</translation>
    </message>
    <message>
        <source>A temporary ingress is created in the namespace %1 of “%2”. Its group must be the one that your ingress patch sets.</source>
        <translation>「%2」のNamespace %1に一時的なIngressを作成します。グループは、Ingressのパッチで設定するものと同じにしてください。</translation>
    </message>
    <message>
        <source>Create the ingress</source>
        <translation>Ingressを作成</translation>
    </message>
    <message>
        <source>The load balancer&apos;s hostname goes into %1.</source>
        <translation>ロードバランサーのホスト名は%1に書き込まれます。</translation>
    </message>
    <message>
        <source>The load balancer&apos;s hostname is %1.</source>
        <translation>ロードバランサーのホスト名は%1です。</translation>
    </message>
    <message>
        <source>You may not list the pods in %1, so they are left out.</source>
        <translation>%1のPodを一覧表示する権限がないため、除外しています。</translation>
    </message>
    <message>
        <source>%1 was scaled to 0.</source>
        <translation>%1は0にスケールされています。</translation>
    </message>
    <message>
        <source>It is being deleted.</source>
        <translation>削除中です。</translation>
    </message>
    <message>
        <source>It waits at the scheduling gate %1 until Kueue admits it. Look at its queue&apos;s quota.</source>
        <translation>Kueueが許可するまで、スケジューリングゲート%1で待機しています。キューのクォータを確認してください。</translation>
    </message>
    <message>
        <source>It waits at the scheduling gate %1 until the controller that set it takes it away.</source>
        <translation>スケジューリングゲート%1で、設定元のコントローラーが解除するのを待っています。</translation>
    </message>
    <message>
        <source>It is on the node %1, but a container cannot start (%2).</source>
        <translation>ノード%1に配置済みですが、コンテナを起動できません(%2)。</translation>
    </message>
    <message>
        <source>It seems to fit the node %1, but the scheduler says: %2</source>
        <translation>ノード%1に収まるようですが、スケジューラーは次のように報告しています: %2</translation>
    </message>
    <message>
        <source>It fits the node %1, but waits for the scheduler %2. See whether that runs.</source>
        <translation>ノード%1に収まりますが、スケジューラー%2を待っています。動作しているか確認してください。</translation>
    </message>
    <message>
        <source>Not checked in %1: %2.</source>
        <translation>%1では未チェック: %2。</translation>
    </message>
    <message>
        <source>It cannot start: %1. Create it.</source>
        <translation>起動できません: %1。作成してください。</translation>
    </message>
    <message>
        <source>Its volume claim %1 is being deleted.</source>
        <translation>ボリューム要求%1は削除中です。</translation>
    </message>
    <message>
        <source>Its volume claim %1 has lost its volume.</source>
        <translation>ボリューム要求%1のボリュームが失われています。</translation>
    </message>
    <message>
        <source>Its volume claim %1 has no volume yet. Look at the claim&apos;s events.</source>
        <translation>ボリューム要求%1にはまだボリュームがありません。そのイベントを確認してください。</translation>
    </message>
    <message>
        <source>It waits for pods of lower priority to leave the node %1.</source>
        <translation>優先度の低いPodがノード%1から退去するのを待っています。</translation>
    </message>
    <message>
        <source>You may not list the nodes, so the pods were not held against them.</source>
        <translation>ノードを一覧表示する権限がないため、Podをノードと照合していません。</translation>
    </message>
    <message>
        <source>It has no node yet, and the scheduler has not said why.</source>
        <translation>ノードはまだ割り当てられておらず、スケジューラーは理由を報告していません。</translation>
    </message>
    <message>
        <source>You may not list the events in %1.</source>
        <translation>%1のイベントを一覧表示する権限がありません。</translation>
    </message>
    <message>
        <source>%1 ended with exit code %2: %3</source>
        <translation>%1は終了コード%2で終了しました: %3</translation>
    </message>
    <message>
        <source>you may not read the version of Kubernetes.</source>
        <translation>Kubernetesのバージョンを読み取る権限がありません。</translation>
    </message>
    <message>
        <source>you may not read whether the namespace exists.</source>
        <translation>Namespaceの有無を確認する権限がありません。</translation>
    </message>
    <message>
        <source>you may not read the ingress class or the gateway.</source>
        <translation>IngressクラスまたはGatewayを読み取る権限がありません。</translation>
    </message>
    <message>
        <source>you may not list nodes and DaemonSets to find a GPU device plugin.</source>
        <translation>GPUデバイスプラグインを探すためにノードとDaemonSetを一覧表示する権限がありません。</translation>
    </message>
    <message>
        <source>Not checked: %1</source>
        <translation>未チェック: %1</translation>
    </message>
    <message>
        <source>--strict stops here. %1</source>
        <translation>--strictによりここで停止します。%1</translation>
    </message>
    <message>
        <source>The release is only partly removed. Remove the cause and uninstall again.</source>
        <translation>リリースは一部しか削除されていません。原因を取り除いて、もう一度アンインストールしてください。</translation>
    </message>
    <message>
        <source>Helm has forgotten the release. Delete what is left of its objects by hand.</source>
        <translation>Helmにはこのリリースの記録がもうありません。残ったオブジェクトを手動で削除してください。</translation>
    </message>
    <message>
        <source>Revision %1 is now %2.</source>
        <translation>リビジョン%1は現在%2です。</translation>
    </message>
    <message>
        <source>Remove the cause and deploy again, or uninstall the release.</source>
        <translation>原因を取り除いて再デプロイするか、リリースをアンインストールしてください。</translation>
    </message>
    <message>
        <source>Remove the cause and roll back to revision %1 again.</source>
        <translation>原因を取り除いて、もう一度リビジョン%1にロールバックしてください。</translation>
    </message>
    <message>
        <source>Remove the cause and deploy again, or roll back to revision %1.</source>
        <translation>原因を取り除いて再デプロイするか、リビジョン%1にロールバックしてください。</translation>
    </message>
    <message>
        <source>updated</source>
        <translation>更新済み</translation>
    </message>
    <message>
        <source>Masked values keep the secrets of revision %1.</source>
        <translation>マスクされた値はリビジョン%1の機密情報を維持します。</translation>
    </message>
    <message>
        <source>An edit made directly in %1 will be overwritten.</source>
        <translation>%1に直接加えられた編集は上書きされます。</translation>
    </message>
    <message>
        <source>Hooks</source>
        <translation>フック</translation>
    </message>
    <message>
        <source>The cluster is %1.</source>
        <translation>対象のクラスターは%1です。</translation>
    </message>
    <message>
        <source>Repairing %1…</source>
        <translation>%1を修復中…</translation>
    </message>
    <message>
        <source>%1 could not be repaired. %2</source>
        <translation>%1を修復できませんでした。%2</translation>
    </message>
    <message>
        <source>revision %1 (chart %2, %3)</source>
        <translation>リビジョン%1(チャート%2、%3)</translation>
    </message>
    <message>
        <source>Nothing differs from %1 to %2.</source>
        <translation>%1と%2に違いはありません。</translation>
    </message>
    <message>
        <source>From %1 to %2.</source>
        <translation>%1から%2への変更です。</translation>
    </message>
    <message>
        <source>waiting</source>
        <translation>待機中</translation>
    </message>
    <message>
        <source>ready</source>
        <translation>Ready</translation>
    </message>
    <message>
        <source>not ready</source>
        <translation>未Ready</translation>
    </message>
    <message>
        <source>deleted</source>
        <translation>削除済み</translation>
    </message>
    <message>
        <source>created</source>
        <translation>作成済み</translation>
    </message>
    <message>
        <source>done</source>
        <translation>完了</translation>
    </message>
    <message>
        <source>stuck</source>
        <translation>停滞</translation>
    </message>
    <message>
        <source>unfinished</source>
        <translation>未完了</translation>
    </message>
    <message>
        <source>not applied</source>
        <translation>未適用</translation>
    </message>
    <message>
        <source>The hook %1 did not succeed.</source>
        <translation>フック%1は成功しませんでした。</translation>
    </message>
    <message>
        <source>the dry run answers “%1”</source>
        <translation>ドライランの応答は「%1」です</translation>
    </message>
    <message>
        <source>the dry run comes back with other %1</source>
        <translation>ドライランの結果では%1が異なります</translation>
    </message>
    <message>
        <source>a dry run takes the right to create a %1</source>
        <translation>ドライランには%1を作成する権限が必要です</translation>
    </message>
    <message>
        <source>a dry run needs the namespace and the kind %1 to exist</source>
        <translation>ドライランにはNamespaceとkind %1が存在する必要があります</translation>
    </message>
    <message>
        <source>a dry run needs the namespace&apos;s default service account to exist</source>
        <translation>ドライランにはNamespaceのデフォルトのサービスアカウントが存在する必要があります</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1ほか%2件</translation>
    </message>
    <message>
        <source>every workload pod</source>
        <translation>すべてのワークロードPod</translation>
    </message>
    <message>
        <source>the pods of %1</source>
        <translation>%1のPod</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1と%2</translation>
    </message>
    <message>
        <source>In %1, the cluster would refuse %2: %3.</source>
        <translation>%1で、クラスターは%2を拒否します: %3。</translation>
    </message>
    <message>
        <source>In %1, the cluster could not start %2: %3.</source>
        <translation>%1で、クラスターは%2を起動できません: %3。</translation>
    </message>
    <message>
        <source>In %1, the cluster would change %2: %3.</source>
        <translation>%1で、クラスターは%2を変更します: %3。</translation>
    </message>
    <message>
        <source>In %1, for %2: %3.</source>
        <translation>%1の%2について: %3。</translation>
    </message>
    <message>
        <source>service account</source>
        <translation>サービスアカウント</translation>
    </message>
    <message>
        <source>priority class</source>
        <translation>優先度クラス</translation>
    </message>
    <message>
        <source>runtime class</source>
        <translation>ランタイムクラス</translation>
    </message>
    <message>
        <source>image pull Secret</source>
        <translation>イメージ取得用Secret</translation>
    </message>
    <message>
        <source>the name of the %1 %2 depends on the workload</source>
        <translation>%1 %2の名前はワークロードによって変わります</translation>
    </message>
    <message>
        <source>you may not read the %1 %2</source>
        <translation>%1 %2を読み取る権限がありません</translation>
    </message>
    <message>
        <source>there is no %1 %2</source>
        <translation>%1 %2がありません</translation>
    </message>
    <message>
        <source>there is no key %1 in the %2 %3</source>
        <translation>%2 %3にキー%1がありません</translation>
    </message>
    <message>
        <source>storage class</source>
        <translation>ストレージクラス</translation>
    </message>
    <message>
        <source>volume claim</source>
        <translation>ボリューム要求</translation>
    </message>
    <message>
        <source>the capability %1</source>
        <translation>ケーパビリティ%1</translation>
    </message>
    <message>
        <source>the sysctl %1</source>
        <translation>sysctl %1</translation>
    </message>
    <message>
        <source>a probe or lifecycle handler with a host</source>
        <translation>ホストを指定したプローブまたはライフサイクルハンドラー</translation>
    </message>
    <message>
        <source>the %1 volume %2</source>
        <translation>%1ボリューム%2</translation>
    </message>
    <message>
        <source>Change that pod&apos;s security context in the values, or label the namespace %1.</source>
        <translation>値でそのPodのセキュリティコンテキストを変更するか、Namespaceにラベル%1を付けてください。</translation>
    </message>
    <message>
        <source>Set workloads.enableProcessTracing to false, or label the namespace %1.</source>
        <translation>workloads.enableProcessTracingをfalseにするか、Namespaceにラベル%1を付けてください。</translation>
    </message>
    <message>
        <source>Change that with the patches, or label the namespace %1.</source>
        <translation>パッチで変更するか、Namespaceにラベル%1を付けてください。</translation>
    </message>
    <message>
        <source>the AppArmor profile %1</source>
        <translation>AppArmorプロファイル%1</translation>
    </message>
    <message>
        <source>containers without %1</source>
        <translation>%1のないコンテナ</translation>
    </message>
    <message>
        <source>Pod Security “%1” forbids %2</source>
        <translation>Pod Security「%1」は%2を禁止しています</translation>
    </message>
    <message>
        <source>Pod Security “%1” is not enforced, but warns of %2</source>
        <translation>Pod Security「%1」は強制されていませんが、%2について警告します</translation>
    </message>
    <message>
        <source>wants a request of at least %1 per %2</source>
        <translation>%2ごとに%1以上のリソース要求を求めています</translation>
    </message>
    <message>
        <source>wants a limit of at most %1 per %2</source>
        <translation>%2ごとに%1以下の制限を求めています</translation>
    </message>
    <message>
        <source>wants a %1 limit of at most %2 times the request per %3</source>
        <translation>%3ごとに%1の制限を要求の%2倍以下にするよう求めています</translation>
    </message>
    <message>
        <source>gives each container a limit of %1, which is less than its request</source>
        <translation>各コンテナに、リソース要求より小さい制限%1を設定します</translation>
    </message>
    <message>
        <source>the requests %1</source>
        <translation>リソース要求%1</translation>
    </message>
    <message>
        <source>the limits %1</source>
        <translation>制限%1</translation>
    </message>
    <message>
        <source>the quota %1 allows only %2 of %3</source>
        <translation>クォータ%1は%3を%2までしか許可していません</translation>
    </message>
    <message>
        <source>Raise the quota, or ask for less.</source>
        <translation>クォータを増やすか、要求を減らしてください。</translation>
    </message>
    <message>
        <source>the quota %1 allows %2 of %3, and %4 are in use now</source>
        <translation>クォータ%1は%3を%2まで許可しており、現在%4が使用中です</translation>
    </message>
    <message>
        <source>Raise the quota, or free some of it.</source>
        <translation>クォータを増やすか、一部を解放してください。</translation>
    </message>
    <message>
        <source>the limit range %1 %2</source>
        <translation>LimitRange %1は%2</translation>
    </message>
    <message>
        <source>Change the limit range, or the pods&apos; requests and limits.</source>
        <translation>LimitRangeか、Podのリソース要求と制限を変更してください。</translation>
    </message>
    <message>
        <source>where a container states none, the limit range %1 gives it %2</source>
        <translation>コンテナに指定がない場合、LimitRange %1が%2を設定します</translation>
    </message>
    <message>
        <source>To decide these yourself, state them in the values.</source>
        <translation>自分で決めるには、値で指定してください。</translation>
    </message>
    <message>
        <source>the quota %1 needs every container to state %2</source>
        <translation>クォータ%1により、すべてのコンテナで%2の指定が必要です</translation>
    </message>
    <message>
        <source>State it in the values, or give the namespace a limit range with a default.</source>
        <translation>値で指定するか、デフォルトを持つLimitRangeをNamespaceに設定してください。</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%2での%1</translation>
    </message>
    <message>
        <source>Your rights were not checked. %1</source>
        <translation>権限はチェックされていません。%1</translation>
    </message>
    <message>
        <source>In place of escalate and bind, it is enough to hold all that the chart&apos;s roles grant.</source>
        <translation>escalateとbindがなくても、チャートのロールが付与する権限をすべて持っていれば十分です。</translation>
    </message>
    <message>
        <source>The operator&apos;s pods are Ready only once it has registered.</source>
        <translation>オペレーターのPodは、登録が完了して初めてReadyになります。</translation>
    </message>
    <message>
        <source>Offline, the folder can only be exported.</source>
        <translation>オフラインでは、フォルダーのエクスポートのみ可能です。</translation>
    </message>
    <message>
        <source>Deploying needs the token.</source>
        <translation>デプロイにはトークンが必要です。</translation>
    </message>
    <message>
        <source>Deploying needs a sign-in to Azure.</source>
        <translation>デプロイにはAzureへのサインインが必要です。</translation>
    </message>
    <message>
        <source>Deploying needs a reviewed plan. Go back, and make one.</source>
        <translation>デプロイには確認済みのプランが必要です。戻って作成してください。</translation>
    </message>
    <message>
        <source>Deploy to “%1”, as reviewed?</source>
        <translation>確認した内容で「%1」にデプロイしますか？</translation>
    </message>
    <message>
        <source>Deploy</source>
        <translation>デプロイ</translation>
    </message>
    <message>
        <source>A project can have at most %1 environments.</source>
        <translation>1つのプロジェクトの環境は最大%1個です。</translation>
    </message>
    <message>
        <source>Split it into several projects.</source>
        <translation>複数のプロジェクトに分割してください。</translation>
    </message>
    <message>
        <source>An environment needs a name of up to 63 letters, digits, dots and dashes.</source>
        <translation>環境には、英字、数字、ドット、ハイフンからなる63文字以内の名前が必要です。</translation>
    </message>
    <message>
        <source>There is an environment named %1 already.</source>
        <translation>%1という名前の環境はすでにあります。</translation>
    </message>
    <message>
        <source>%1 is shared by all environments already.</source>
        <translation>%1はすでにすべての環境で共有されています。</translation>
    </message>
    <message>
        <source>Choose another file.</source>
        <translation>別のファイルを選択してください。</translation>
    </message>
    <message>
        <source>A project needs at least one environment.</source>
        <translation>プロジェクトには少なくとも1つの環境が必要です。</translation>
    </message>
    <message>
        <source>The unsaved edits change %1.</source>
        <translation>未保存の編集により%1が変わります。</translation>
    </message>
    <message>
        <source>The unsaved edits break %1.</source>
        <translation>未保存の編集により%1でエラーが発生します。</translation>
    </message>
    <message>
        <source>The unsaved edits break %1, and change %2.</source>
        <translation>未保存の編集により%1でエラーが発生し、%2が変わります。</translation>
    </message>
    <message>
        <source>One starts with formatVersion: 1 or formatVersion: 2.</source>
        <translation>プロジェクトファイルはformatVersion: 1またはformatVersion: 2で始まります。</translation>
    </message>
    <message>
        <source>“%1” must be text.</source>
        <translation>「%1」はテキストである必要があります。</translation>
    </message>
    <message>
        <source>“environments” must be a map from names to settings.</source>
        <translation>「environments」は名前から設定へのマップである必要があります。</translation>
    </message>
    <message>
        <source>Write each name as a key, with no dash before it.</source>
        <translation>各名前は、先頭にハイフンを付けずにキーとして書いてください。</translation>
    </message>
    <message>
        <source>An environment is a name with its settings below it.</source>
        <translation>環境は、名前とその下の設定で記述します。</translation>
    </message>
    <message>
        <source>For example: dev: {values: [dev.yaml]}</source>
        <translation>例: dev: {values: [dev.yaml]}</translation>
    </message>
    <message>
        <source>“protected” must be true or false.</source>
        <translation>「protected」はtrueまたはfalseである必要があります。</translation>
    </message>
    <message>
        <source>The project has several environments.</source>
        <translation>プロジェクトには複数の環境があります。</translation>
    </message>
    <message>
        <source>Choose one with --env: %1.</source>
        <translation>--envで1つ選択してください: %1。</translation>
    </message>
    <message>
        <source>The project has no environment “%1”.</source>
        <translation>プロジェクトに環境「%1」はありません。</translation>
    </message>
    <message>
        <source>It names none, so leave the name out.</source>
        <translation>環境が定義されていないため、名前は省略してください。</translation>
    </message>
    <message>
        <source>Podwright does not read “%1” here.</source>
        <translation>Podwrightはこの位置の「%1」を読みません。</translation>
    </message>
    <message>
        <source>It needs formatVersion: 2.</source>
        <translation>formatVersion: 2が必要です。</translation>
    </message>
    <message>
        <source>It belongs directly below an environment&apos;s name.</source>
        <translation>環境名の直下に置いてください。</translation>
    </message>
    <message>
        <source>It belongs below “target”.</source>
        <translation>「target」の下に置いてください。</translation>
    </message>
    <message>
        <source>%1 and %2 deploy to the same release, so each would replace the other. Give each its own context or namespace.</source>
        <translation>%1と%2は同じリリースにデプロイするため、互いを置き換えてしまいます。それぞれに専用のコンテキストまたはNamespaceを指定してください。</translation>
    </message>
    <message>
        <source>“%1” stands on line %2 already, and only this later one counts.</source>
        <translation>「%1」はすでに%2行目にあり、後にあるこちらだけが有効です。</translation>
    </message>
    <message>
        <source>This is a project with environments, which have their own pools.</source>
        <translation>これは環境を含むプロジェクトで、プールは環境ごとにあります。</translation>
    </message>
    <message>
        <source>Name it with --project, and choose one with --env.</source>
        <translation>--projectで指定し、--envで環境を選択してください。</translation>
    </message>
    <message>
        <source>The cluster has no kind %1 in %2.</source>
        <translation>クラスターの%2にkind %1はありません。</translation>
    </message>
    <message>
        <source>The context “%1” has both a token and a username.</source>
        <translation>コンテキスト「%1」にはトークンとユーザー名の両方があります。</translation>
    </message>
    <message>
        <source>The disk of a node that was not imported is taken to be 100 GiB.</source>
        <translation>インポートしていないノードのディスクは100 GiBとみなします。</translation>
    </message>
    <message>
        <source>Pending. %1</source>
        <translation>Pending。%1</translation>
    </message>
    <message>
        <source>Lost: no controller makes them again.</source>
        <translation>消失: 再作成するコントローラーがありません。</translation>
    </message>
    <message>
        <source>The current context</source>
        <translation>現在のコンテキスト</translation>
    </message>
    <message numerus="yes">
        <source>%n error(s)</source>
        <translation>
            <numerusform>エラー%n件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n warning(s)</source>
        <translation>
            <numerusform>警告%n件</numerusform>
        </translation>
    </message>
    <message>
        <source>No effect</source>
        <translation>影響なし</translation>
    </message>
    <message>
        <source>New</source>
        <translation>新規</translation>
    </message>
    <message numerus="yes">
        <source>%n new error(s)</source>
        <translation>
            <numerusform>新しいエラー%n件</numerusform>
        </translation>
    </message>
    <message>
        <source>Not read</source>
        <translation>未読み込み</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>読み込み中…</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>不明</translation>
    </message>
    <message>
        <source>Context %1, read at %2</source>
        <translation>コンテキスト%1、%2に読み込み</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>%1 is not the same in every environment.</source>
        <translation>%1は環境によって異なります。</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>問題</translation>
    </message>
    <message>
        <source>Unsaved edits</source>
        <translation>未保存の編集</translation>
    </message>
    <message>
        <source>Operator</source>
        <translation>オペレーター</translation>
    </message>
    <message>
        <source>Drift</source>
        <translation>ドリフト</translation>
    </message>
    <message>
        <source>Cloud resource</source>
        <translation>クラウドリソース</translation>
    </message>
    <message>
        <source>Protection</source>
        <translation>保護</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>ファイル</translation>
    </message>
    <message>
        <source>Protected</source>
        <translation>保護中</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状態</translation>
    </message>
    <message>
        <source>All</source>
        <translation>すべて</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>概要</translation>
    </message>
    <message>
        <source>Environments</source>
        <translation>環境</translation>
    </message>
    <message>
        <source>Configure</source>
        <translation>構成</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>プレビュー</translation>
    </message>
    <message>
        <source>Predict</source>
        <translation>予測</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比較</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>運用</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>エクスポート</translation>
    </message>
    <message>
        <source>No pod</source>
        <translation>Podなし</translation>
    </message>
    <message>
        <source>This rests on an estimate, or on something that is not modelled.</source>
        <translation>これは推定、または考慮していない要素に左右されます。</translation>
    </message>
    <message>
        <source>No pool</source>
        <translation>プールなし</translation>
    </message>
    <message>
        <source>Likely no pool</source>
        <translation>おそらくプールなし</translation>
    </message>
    <message>
        <source>%1 · %2 a node</source>
        <translation>%1 · %2個/ノード</translation>
    </message>
    <message>
        <source>The workload must run on spot.</source>
        <translation>ワークロードはスポットで実行する必要があります。</translation>
    </message>
    <message>
        <source>Much of each node stays idle.</source>
        <translation>各ノードの多くが未使用のままになります。</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Find mistakes in the values and the workloads.</source>
        <translation>値とワークロードの誤りを探します。</translation>
    </message>
    <message>
        <source>%1 is written. Known secrets are masked; look through it before you send it.</source>
        <translation>%1を書き込みました。既知のシークレットはマスク済みですが、送信前に内容を確認してください。</translation>
    </message>
    <message numerus="yes">
        <source>%n node(s)</source>
        <translation>
            <numerusform>ノード%n台</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n idle</source>
        <translation>
            <numerusform>アイドル%n台</numerusform>
        </translation>
    </message>
    <message>
        <source>Pool %1: %2</source>
        <translation>プール%1: %2</translation>
    </message>
    <message numerus="yes">
        <source>%n pod(s)</source>
        <translation>
            <numerusform>Pod %n個</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n waiting</source>
        <translation>
            <numerusform>待機中%n個</numerusform>
        </translation>
    </message>
    <message>
        <source>Ray cluster %1: %2</source>
        <translation>Rayクラスター%1: %2</translation>
    </message>
    <message>
        <source>The cluster has no nodes.</source>
        <translation>クラスターにノードがありません。</translation>
    </message>
    <message>
        <source>Check the running operator and what it needs. Exit 1 if a check fails.</source>
        <translation>稼働中のオペレーターとその前提を検査します。不合格があれば終了ステータスは1です。</translation>
    </message>
    <message>
        <source>Also write a masked archive for a support ticket.</source>
        <translation>サポート依頼用のマスク済みアーカイブも書き込みます。</translation>
    </message>
    <message>
        <source>Show what pods request of each pool, and each Ray cluster.</source>
        <translation>各プールに対するPodの要求量と、各Rayクラスターを表示します。</translation>
    </message>
    <message>
        <source>This is a whole workload, not an advanced configuration.</source>
        <translation>これは詳細構成ではなく、ワークロード全体です。</translation>
    </message>
    <message>
        <source>Give it with --workload, and choose its pod with --group.</source>
        <translation>--workloadで指定し、--groupでPodを選んでください。</translation>
    </message>
    <message>
        <source>The workload has no group “%1”.</source>
        <translation>ワークロードにグループ「%1」はありません。</translation>
    </message>
    <message>
        <source>--workload and --group take the place of --instance-type, --role and --advanced-config.</source>
        <translation>--workloadと--groupは、--instance-type、--role、--advanced-configの代わりに使います。</translation>
    </message>
    <message>
        <source>A job, service, workspace or compute config.</source>
        <translation>ジョブ、サービス、ワークスペース、またはコンピュート構成。</translation>
    </message>
    <message>
        <source>head (the default), or a worker group of the workload.</source>
        <translation>head（既定）またはワークロードのワーカーグループ。</translation>
    </message>
    <message>
        <source>“%1” is for no resource of the job.</source>
        <translation>「%1」はジョブのどのリソースにも該当しません。</translation>
    </message>
    <message>
        <source>No environment is the cloud resource %1, so its nodes are not checked.</source>
        <translation>クラウドリソース%1に当たる環境がないため、そのノードは検査されません。</translation>
    </message>
    <message>
        <source>The workers that the job needs to start.</source>
        <translation>ジョブの開始に必要なワーカー数。</translation>
    </message>
    <message>
        <source>The workers that it may grow to.</source>
        <translation>増やせるワーカー数の上限。</translation>
    </message>
    <message>
        <source>The job waits %1 here.</source>
        <translation>ジョブはここで%1待ちます。</translation>
    </message>
    <message>
        <source>New nodes take about %1.</source>
        <translation>新しいノードには約%1かかります。</translation>
    </message>
    <message>
        <source>workloads needs --project FILE or --workload FILE.</source>
        <translation>workloadsには--project FILEまたは--workload FILEが必要です。</translation>
    </message>
    <message>
        <source>Say where each job and service would run.</source>
        <translation>各ジョブとサービスの実行先を示します。</translation>
    </message>
    <message>
        <source>A job, service, workspace or compute config, or a folder of them, in place of the project&apos;s.</source>
        <translation>プロジェクトのものに代わるジョブ、サービス、ワークスペース、コンピュート構成、またはそのフォルダー。</translation>
    </message>
    <message>
        <source>Default: %1</source>
        <translation>デフォルト: %1</translation>
    </message>
    <message>
        <source>What to do at the path.</source>
        <translation>パスに対して行う操作です。</translation>
    </message>
    <message>
        <source>The place in the object. Write ~1 for a slash in a key, and - for the end of a list.</source>
        <translation>オブジェクト内の場所です。キー内のスラッシュは~1、リストの末尾は-と書きます。</translation>
    </message>
    <message>
        <source>The place to copy or move from.</source>
        <translation>コピー元または移動元の場所です。</translation>
    </message>
    <message>
        <source>What to write at the path, or to test for.</source>
        <translation>パスに書き込む値、または検査する値です。</translation>
    </message>
    <message>
        <source>The cores that the pod asks for.</source>
        <translation>Podが要求するコア数です。</translation>
    </message>
    <message>
        <source>The memory that the pod asks for, such as 32Gi.</source>
        <translation>Podが要求するメモリです（32Giなど）。</translation>
    </message>
    <message>
        <source>How many GPUs the pod asks for.</source>
        <translation>Podが要求するGPUの数です。</translation>
    </message>
    <message>
        <source>How many TPU chips the pod asks for.</source>
        <translation>Podが要求するTPUチップの数です。</translation>
    </message>
    <message>
        <source>The kind of GPU or TPU, as Ray names it.</source>
        <translation>Rayでの名前によるGPUまたはTPUの種類です。</translation>
    </message>
    <message>
        <source>What a pod of this type asks for.</source>
        <translation>このタイプのPodが要求するものです。</translation>
    </message>
    <message>
        <source>Labels that the pod&apos;s node must have.</source>
        <translation>Podのノードに必要なラベルです。</translation>
    </message>
    <message>
        <source>Taints that the pod accepts.</source>
        <translation>Podが許容するTaintです。</translation>
    </message>
    <message>
        <source>The kind of object to patch.</source>
        <translation>パッチ対象のオブジェクトの種類です。</translation>
    </message>
    <message>
        <source>Limits the patch to objects whose annotations match.</source>
        <translation>アノテーションが一致するオブジェクトにパッチを限定します。</translation>
    </message>
    <message>
        <source>The JSON Patch operations, which run in order.</source>
        <translation>順に実行されるJSON Patchの操作です。</translation>
    </message>
    <message>
        <source>This is an Anyscale workload, not values for the chart. Check it with --workload, or add it on the Workloads page.</source>
        <translation>これはチャートの値ではなく、Anyscaleのワークロードです。--workloadで検査するか、「ワークロード」ページで追加してください。</translation>
    </message>
    <message>
        <source>Workloads</source>
        <translation>ワークロード</translation>
    </message>
    <message>
        <source>Workload</source>
        <translation>ワークロード</translation>
    </message>
    <message>
        <source>Does not run.</source>
        <translation>動作しません。</translation>
    </message>
    <message>
        <source>Runs.</source>
        <translation>動作します。</translation>
    </message>
    <message>
        <source>Helm refuses the values, so the pods are unknown.</source>
        <translation>Helmが値を拒否するため、Podは不明です。</translation>
    </message>
    <message>
        <source>Its pods are valid, but no node pools are known to place them on.</source>
        <translation>Podは有効ですが、配置先のノードプールが不明です。</translation>
    </message>
    <message>
        <source>Anyscale chooses the workers, so whether they fit is unknown.</source>
        <translation>ワーカーはAnyscaleが選ぶため、適合するかは不明です。</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1秒</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1分</translation>
    </message>
    <message>
        <source>%1 h %2 min</source>
        <translation>%1時間%2分</translation>
    </message>
    <message>
        <source>In the pod of %1, at %2: %3</source>
        <translation>%1のPodの%2: %3</translation>
    </message>
    <message>
        <source>It comes from %1.</source>
        <translation>由来は%1です。</translation>
    </message>
    <message>
        <source>Put it in quotes</source>
        <translation>引用符で囲む</translation>
    </message>
    <message>
        <source>%1 decides when the pods may start. Its queues and quotas are outside the model.</source>
        <translation>Podの開始時期は%1が決めます。そのキューとクォータはモデルの対象外です。</translation>
    </message>
    <message>
        <source>The pod of %1 fits no node pool.</source>
        <translation>%1のPodはどのノードプールにも適合しません。</translation>
    </message>
    <message>
        <source>The pod of %1 fits no node pool, so the group cannot grow.</source>
        <translation>%1のPodはどのノードプールにも適合しないため、グループを増やせません。</translation>
    </message>
    <message>
        <source>The nearest is %1. %2</source>
        <translation>最も近いのは%1です。%2</translation>
    </message>
    <message>
        <source>A node of %1 has</source>
        <translation>%1のノード</translation>
    </message>
    <message numerus="yes">
        <source>%1 needs %n node(s) to start, and there is room for %2.</source>
        <translation>
            <numerusform>%1の開始にはノードが%n台必要ですが、空きは%2台分です。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The pool %1 has at most %n node(s).</source>
        <translation>
            <numerusform>プール%1のノードは最大%n台です。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Allow %n node(s) in %1</source>
        <translation>
            <numerusform>%1を%n台まで許可</numerusform>
        </translation>
    </message>
    <message>
        <source>A TPU slice runs whole or not at all.</source>
        <translation>TPUスライスは全体がそろわないと動作しません。</translation>
    </message>
    <message>
        <source>All workers must share one zone.</source>
        <translation>すべてのワーカーは同じゾーンに置く必要があります。</translation>
    </message>
    <message>
        <source>min_resources asks for %1 %2, and the groups give at most %3.</source>
        <translation>min_resourcesは%2を%1要求しますが、グループの合計は最大%3です。</translation>
    </message>
    <message>
        <source>max_resources allows %1 %2, and the smallest cluster has %3.</source>
        <translation>max_resourcesは%2を%1まで許可しますが、最小のクラスターでも%3あります。</translation>
    </message>
    <message>
        <source>That %1 fits its nodes rests on an estimate.</source>
        <translation>%1がノードに適合するという判定は推定に基づきます。</translation>
    </message>
    <message numerus="yes">
        <source>%n node(s) of %1 find no spot capacity, and run on demand.</source>
        <translation>
            <numerusform>%1のノード%n台はスポットの空きがなく、オンデマンドで動作します。</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing holds the pods to these zones. Set %1 to true in the values.</source>
        <translation>Podをこれらのゾーンに限定するものがありません。値の%1をtrueにしてください。</translation>
    </message>
    <message>
        <source>There is no room in %1, which costs %2 for each zone.</source>
        <translation>%1には空きがなく、ゾーンごとに%2かかります。</translation>
    </message>
    <message>
        <source>A new node takes about %1, and the operator ends a pod that is unscheduled for %2. Raise operator.config.unscheduledPodReaper.terminationThreshold.</source>
        <translation>新しいノードには約%1かかりますが、オペレーターは%2スケジュールされないPodを終了します。operator.config.unscheduledPodReaper.terminationThresholdを増やしてください。</translation>
    </message>
    <message>
        <source>The cluster takes about %1 to start, and %2 is %3.</source>
        <translation>クラスターの起動には約%1かかりますが、%2は%3です。</translation>
    </message>
    <message>
        <source>This breaks %1.</source>
        <translation>これにより%1が動作しなくなります。</translation>
    </message>
    <message>
        <source>This lets %1 run.</source>
        <translation>これにより%1が動作するようになります。</translation>
    </message>
    <message>
        <source>This breaks %1 on %2.</source>
        <translation>これにより%2で%1が動作しなくなります。</translation>
    </message>
    <message>
        <source>This lets %1 run on %2.</source>
        <translation>これにより%2で%1が動作するようになります。</translation>
    </message>
    <message>
        <source>A service runs on the primary cloud resource only.</source>
        <translation>サービスはプライマリのクラウドリソースでのみ動作します。</translation>
    </message>
    <message>
        <source>Only jobs fall back across cloud resources.</source>
        <translation>クラウドリソース間でフォールバックするのはジョブだけです。</translation>
    </message>
    <message>
        <source>This is no job, service, workspace or compute config. It needs an entrypoint, applications, a compute_config or a head_node.</source>
        <translation>これはジョブ、サービス、ワークスペース、コンピュート構成のいずれでもありません。entrypoint、applications、compute_config、head_nodeのいずれかが必要です。</translation>
    </message>
    <message>
        <source>%1 is written twice, and only the last one counts.</source>
        <translation>%1が2回書かれており、最後のものだけが有効です。</translation>
    </message>
    <message>
        <source>Anyscale has no flag “%1”.</source>
        <translation>Anyscaleにフラグ「%1」はありません。</translation>
    </message>
    <message>
        <source>Anyscale refuses the key “%1” here.</source>
        <translation>Anyscaleはこの場所のキー「%1」を拒否します。</translation>
    </message>
    <message>
        <source>It belongs in %1.</source>
        <translation>正しい場所は%1です。</translation>
    </message>
    <message>
        <source>Only a worker group has it.</source>
        <translation>ワーカーグループでのみ使えます。</translation>
    </message>
    <message>
        <source>%1 must be a whole number from 0 up, without quotes.</source>
        <translation>%1は引用符なしの0以上の整数にしてください。</translation>
    </message>
    <message>
        <source>%1 must be a number from 0 up, without quotes.</source>
        <translation>%1は引用符なしの0以上の数値にしてください。</translation>
    </message>
    <message>
        <source>%1 must be %2, and is %3.</source>
        <translation>%1は%2にする必要がありますが、%3です。</translation>
    </message>
    <message>
        <source>%1 asks for a %2 but for no GPU. Add GPU to its required_resources.</source>
        <translation>%1は%2を要求していますが、GPUを要求していません。required_resourcesにGPUを追加してください。</translation>
    </message>
    <message>
        <source>A TPU group needs TPU and tpu_hosts, and the labels %1 and %2.</source>
        <translation>TPUグループにはTPUとtpu_hosts、およびラベル%1と%2が必要です。</translation>
    </message>
    <message>
        <source>Anyscale refuses %1 together with %2. Remove one.</source>
        <translation>Anyscaleは%1と%2の併用を拒否します。どちらかを削除してください。</translation>
    </message>
    <message>
        <source>%1 asks for a %2, but its node selector asks for %3.</source>
        <translation>%1は%2を要求していますが、ノードセレクターは%3を要求しています。</translation>
    </message>
    <message>
        <source>The node needs an instance_type or required_resources.</source>
        <translation>ノードにはinstance_typeまたはrequired_resourcesが必要です。</translation>
    </message>
    <message>
        <source>max_nodes must be at least 1.</source>
        <translation>max_nodesは1以上にしてください。</translation>
    </message>
    <message>
        <source>min_nodes is %1, and max_nodes is %2 by default. Add a max_nodes that is not lower.</source>
        <translation>min_nodesは%1ですが、max_nodesの既定値は%2です。それ以上のmax_nodesを追加してください。</translation>
    </message>
    <message>
        <source>min_nodes is %1, and max_nodes is only %2. Change one of them.</source>
        <translation>min_nodesは%1ですが、max_nodesは%2しかありません。どちらかを変更してください。</translation>
    </message>
    <message>
        <source>Two worker groups are called %1. Give each a name of its own.</source>
        <translation>%1という名前のワーカーグループが2つあります。別々の名前を付けてください。</translation>
    </message>
    <message>
        <source>Anyscale refuses an empty list of zones.</source>
        <translation>Anyscaleは空のゾーンリストを拒否します。</translation>
    </message>
    <message>
        <source>Allow all zones</source>
        <translation>すべてのゾーンを許可</translation>
    </message>
    <message>
        <source>configs needs at least one entry.</source>
        <translation>configsには1つ以上のエントリが必要です。</translation>
    </message>
    <message>
        <source>Two entries have no cloud_resource, so both mean the primary one.</source>
        <translation>cloud_resourceのないエントリが2つあり、どちらもプライマリを指します。</translation>
    </message>
    <message>
        <source>The cloud_resource %1 is named twice. Each entry needs its own.</source>
        <translation>cloud_resource %1が2回指定されています。エントリごとに別のものが必要です。</translation>
    </message>
    <message>
        <source>All entries must be of one cloud.</source>
        <translation>すべてのエントリは同じクラウドのものにしてください。</translation>
    </message>
    <message>
        <source>The compute config %1 is registered with Anyscale, so its nodes are unknown here.</source>
        <translation>コンピュート構成%1はAnyscaleに登録されているため、ここではノードが不明です。</translation>
    </message>
    <message>
        <source>%1 added</source>
        <translation>%1件追加</translation>
    </message>
    <message>
        <source>%1 changed</source>
        <translation>変更%1件</translation>
    </message>
    <message>
        <source>%1 removed</source>
        <translation>%1件削除</translation>
    </message>
    <message>
        <source>Needs sound fields</source>
        <translation>正しいフィールドが必要</translation>
    </message>
    <message>
        <source>Needs the resource&apos;s ID</source>
        <translation>リソースのIDが必要</translation>
    </message>
    <message>
        <source>Needs the operator&apos;s values</source>
        <translation>オペレーターの値が必要</translation>
    </message>
    <message>
        <source>All are sound</source>
        <translation>すべて正常</translation>
    </message>
    <message numerus="yes">
        <source>%n problem(s)</source>
        <translation>
            <numerusform>問題%n件</numerusform>
        </translation>
    </message>
    <message>
        <source>It has no ID yet</source>
        <translation>IDはまだありません</translation>
    </message>
    <message>
        <source>The values agree</source>
        <translation>値は一致しています</translation>
    </message>
    <message>
        <source>The values differ</source>
        <translation>値が異なります</translation>
    </message>
    <message>
        <source>The values have its address</source>
        <translation>値にアドレスがあります</translation>
    </message>
    <message>
        <source>The values have no address</source>
        <translation>値にアドレスがありません</translation>
    </message>
    <message>
        <source>The console is allowed</source>
        <translation>コンソールは許可済み</translation>
    </message>
    <message>
        <source>Not checked yet</source>
        <translation>未確認</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>合格</translation>
    </message>
    <message>
        <source>Submitted</source>
        <translation>送信済み</translation>
    </message>
    <message>
        <source>Not submitted yet</source>
        <translation>未送信</translation>
    </message>
    <message>
        <source>Will not start</source>
        <translation>起動しません</translation>
    </message>
    <message>
        <source>Failing</source>
        <translation>失敗中</translation>
    </message>
    <message>
        <source>Pool is full</source>
        <translation>プール満杯</translation>
    </message>
    <message>
        <source>Needs a node</source>
        <translation>ノードが必要</translation>
    </message>
    <message>
        <source>Node starting</source>
        <translation>ノード起動中</translation>
    </message>
    <message>
        <source>Queued</source>
        <translation>キュー待ち</translation>
    </message>
    <message>
        <source>Starting</source>
        <translation>起動中</translation>
    </message>
    <message>
        <source>Being deleted</source>
        <translation>削除中</translation>
    </message>
    <message>
        <source>Unclear</source>
        <translation>不明確</translation>
    </message>
    <message numerus="yes">
        <source>That typically takes %n min, with the image pull.</source>
        <translation>
            <numerusform>イメージのプルを含め、通常%n分かかります。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is growing from %2 to %3 nodes.</source>
        <translation>%1はノード%2台から%3台へ拡張中です。</translation>
    </message>
    <message>
        <source>A node is being made for it.</source>
        <translation>ノードを作成中です。</translation>
    </message>
    <message>
        <source>No node has room, and the autoscaler may add no more.</source>
        <translation>空きのあるノードがなく、オートスケーラーもこれ以上追加できません。</translation>
    </message>
    <message>
        <source>The autoscaler adds no node for it: %1</source>
        <translation>オートスケーラーはノードを追加しません: %1</translation>
    </message>
    <message>
        <source>The autoscaler could not add a node: %1</source>
        <translation>オートスケーラーはノードを追加できませんでした: %1</translation>
    </message>
    <message>
        <source>The autoscaler starts a node of %1 for it, but it will not fit on that.</source>
        <translation>オートスケーラーは%1のノードを起動しますが、そこには収まりません。</translation>
    </message>
    <message>
        <source>A new node of %1 is not Ready yet.</source>
        <translation>%1の新しいノードはまだReadyではありません。</translation>
    </message>
    <message numerus="yes">
        <source>%1 may have %n node(s)</source>
        <translation>
            <numerusform>%1のノードは%n台</numerusform>
        </translation>
    </message>
    <message>
        <source>It starts only if other pods end, because %1 at most.</source>
        <translation>%1が上限のため、他のPodが終了しない限り起動しません。</translation>
    </message>
    <message>
        <source>No node has room, and the autoscaler adds none. It fits a new node of %1.</source>
        <translation>空きのあるノードがなく、オートスケーラーも追加していません。%1の新しいノードには収まります。</translation>
    </message>
    <message>
        <source>You may not list the nodes, so pools and their room are hidden.</source>
        <translation>ノードを一覧表示する権限がないため、プールとその空きは表示されません。</translation>
    </message>
    <message>
        <source>You may not list the pods of all namespaces, so nodes are fuller than they seem.</source>
        <translation>全名前空間のPodを一覧表示する権限がないため、ノードは見かけより埋まっています。</translation>
    </message>
    <message>
        <source>The values turn the gateway on, but name none.</source>
        <translation>値でゲートウェイが有効ですが、名前がありません。</translation>
    </message>
    <message>
        <source>The cluster has no gateway %1.</source>
        <translation>クラスターにゲートウェイ%1がありません。</translation>
    </message>
    <message>
        <source>The gateway %1 exists. Istio&apos;s gateways tell no address.</source>
        <translation>ゲートウェイ%1は存在します。Istioのゲートウェイはアドレスを示しません。</translation>
    </message>
    <message>
        <source>The gateway %1 has no address. Check its controller and its load balancer.</source>
        <translation>ゲートウェイ%1にアドレスがありません。コントローラーとロードバランサーを確認してください。</translation>
    </message>
    <message>
        <source>The values name %1, which must lead there.</source>
        <translation>値の%1がそこへ到達する必要があります。</translation>
    </message>
    <message>
        <source>The gateway %1 has the address %2.</source>
        <translation>ゲートウェイ%1のアドレスは%2です。</translation>
    </message>
    <message>
        <source>The cluster has no ingress class. Install an ingress controller, or use a gateway.</source>
        <translation>クラスターにIngressクラスがありません。Ingressコントローラーを導入するか、ゲートウェイを使ってください。</translation>
    </message>
    <message>
        <source>The cluster has no ingress class %1.</source>
        <translation>クラスターにIngressクラス%1がありません。</translation>
    </message>
    <message>
        <source>There is no ingress yet, so its address is unknown. Start a workload, and ask again.</source>
        <translation>Ingressがまだないため、アドレスは不明です。ワークロードを開始してから再確認してください。</translation>
    </message>
    <message>
        <source>%1 has no address. Check the ingress controller and its load balancer.</source>
        <translation>%1にアドレスがありません。Ingressコントローラーとロードバランサーを確認してください。</translation>
    </message>
    <message>
        <source>The ingress address is %1.</source>
        <translation>Ingressのアドレスは%1です。</translation>
    </message>
    <message>
        <source>The release has no webhook.</source>
        <translation>リリースにWebhookはありません。</translation>
    </message>
    <message>
        <source>The cluster has no webhook %1, so Anyscale does not check the instance types.</source>
        <translation>クラスターにWebhook %1がないため、Anyscaleはインスタンスタイプを検査しません。</translation>
    </message>
    <message>
        <source>The webhook admits a dry run of the live instance types.</source>
        <translation>Webhookは現在のインスタンスタイプのドライランを許可しました。</translation>
    </message>
    <message>
        <source>No change of the instance types can be deployed.</source>
        <translation>インスタンスタイプの変更はデプロイできません。</translation>
    </message>
    <message>
        <source>The webhook exists, but could not be tried.</source>
        <translation>Webhookは存在しますが、試せませんでした。</translation>
    </message>
    <message>
        <source>You may not list the nodes, so their GPUs are hidden.</source>
        <translation>ノードを一覧表示する権限がないため、GPUは確認できません。</translation>
    </message>
    <message>
        <source>Install the device plugin, and let it tolerate the nodes&apos; taints.</source>
        <translation>デバイスプラグインを導入し、ノードのTaintを許容させてください。</translation>
    </message>
    <message>
        <source>They are new, so the driver may still be starting.</source>
        <translation>新しいノードのため、ドライバーが起動中の可能性があります。</translation>
    </message>
    <message>
        <source>No GPU node runs now, so the device plugin cannot be judged.</source>
        <translation>稼働中のGPUノードがないため、デバイスプラグインは判定できません。</translation>
    </message>
    <message numerus="yes">
        <source>You may list but not watch, so changes show up to %n second(s) late.</source>
        <translation>
            <numerusform>listは可能ですがwatchの権限がないため、変更の表示は最大%n秒遅れます。</numerusform>
        </translation>
    </message>
    <message>
        <source>Asking the operator…</source>
        <translation>オペレーターに問い合わせ中…</translation>
    </message>
    <message>
        <source>Checking the cluster around it…</source>
        <translation>周辺のクラスターを検査中…</translation>
    </message>
    <message>
        <source>Operator&apos;s pods</source>
        <translation>オペレーターのPod</translation>
    </message>
    <message>
        <source>Operator&apos;s health</source>
        <translation>オペレーターの状態</translation>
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
        <translation>デバイスプラグイン</translation>
    </message>
    <message>
        <source>Passed: %1. Failed: %2. Warnings: %3. Unknown: %4.</source>
        <translation>合格: %1。不合格: %2。警告: %3。不明: %4。</translation>
    </message>
    <message>
        <source>Reading the operator…</source>
        <translation>オペレーターを読み込み中…</translation>
    </message>
    <message>
        <source>You may not read the logs of pods here.</source>
        <translation>ここのPodのログを読む権限がありません。</translation>
    </message>
    <message>
        <source>You may not get pods/proxy, so the operator&apos;s %1 is hidden.</source>
        <translation>pods/proxyの権限がないため、オペレーターの%1は確認できません。</translation>
    </message>
    <message>
        <source>Asking %1 for %2 failed.</source>
        <translation>%1への%2の問い合わせに失敗しました。</translation>
    </message>
    <message>
        <source>No pod of the operator runs, so none can be asked.</source>
        <translation>稼働中のオペレーターのPodがないため、問い合わせできません。</translation>
    </message>
    <message>
        <source>You may not list the operator&apos;s pods, so none can be asked.</source>
        <translation>オペレーターのPodを一覧表示する権限がないため、問い合わせできません。</translation>
    </message>
    <message>
        <source>The operator runs as %1. The values name no identity to compare it with.</source>
        <translation>オペレーターは%1として動作しています。値には比較するIDがありません。</translation>
    </message>
    <message>
        <source>The operator runs as %1, which is the values&apos; identity.</source>
        <translation>オペレーターは値のIDである%1として動作しています。</translation>
    </message>
    <message>
        <source>The operator runs as %1, but the values name %2.</source>
        <translation>オペレーターは%1として動作していますが、値の指定は%2です。</translation>
    </message>
    <message>
        <source>That is right only if these are two IDs of one managed identity.</source>
        <translation>これが正しいのは、両者が同じマネージドIDの2つのIDである場合だけです。</translation>
    </message>
    <message>
        <source>Check that the service account may use that identity, and deploy again.</source>
        <translation>サービスアカウントがそのIDを使えるか確認し、再度デプロイしてください。</translation>
    </message>
    <message numerus="yes">
        <source>Its containers have restarted %n time(s).</source>
        <translation>
            <numerusform>コンテナーは%n回再起動しています。</numerusform>
        </translation>
    </message>
    <message>
        <source>The operator&apos;s own checks pass.</source>
        <translation>オペレーター自身の検査は合格です。</translation>
    </message>
    <message>
        <source>The operator&apos;s /config names no identity.</source>
        <translation>オペレーターの/configにIDがありません。</translation>
    </message>
    <message>
        <source>No release was read, so its drift is unknown.</source>
        <translation>リリースを読み込めていないため、ドリフトは不明です。</translation>
    </message>
    <message>
        <source>Edited or deleted directly: %1. A deploy repairs that.</source>
        <translation>直接編集または削除されたもの: %1。デプロイで修復されます。</translation>
    </message>
    <message>
        <source>You may not read the release, so its version and its drift are hidden.</source>
        <translation>リリースを読む権限がないため、バージョンとドリフトは表示されません。</translation>
    </message>
    <message>
        <source>You may not read the operator&apos;s Deployment, so its health is hidden.</source>
        <translation>オペレーターのDeploymentを読む権限がないため、状態は表示されません。</translation>
    </message>
    <message>
        <source>Operator not installed</source>
        <translation>オペレーター未インストール</translation>
    </message>
    <message>
        <source>Operator not ready</source>
        <translation>オペレーター準備未完了</translation>
    </message>
    <message>
        <source>Operator ready</source>
        <translation>オペレーター準備完了</translation>
    </message>
    <message>
        <source>Operator&apos;s health unknown</source>
        <translation>オペレーターの状態は不明</translation>
    </message>
    <message>
        <source>Collecting logs and events…</source>
        <translation>ログとイベントを収集中…</translation>
    </message>
    <message numerus="yes">
        <source>%n head(s)</source>
        <translation>
            <numerusform>ヘッド%n個</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n worker(s)</source>
        <translation>
            <numerusform>ワーカー%n個</numerusform>
        </translation>
    </message>
    <message>
        <source>It has waited longer than the operator allows.</source>
        <translation>オペレーターの許容時間を超えて待機しています。</translation>
    </message>
    <message numerus="yes">
        <source>The operator ends it in about %n min.</source>
        <translation>
            <numerusform>約%n分後にオペレーターが終了させます。</numerusform>
        </translation>
    </message>
    <message>
        <source>Ray in %1</source>
        <translation>%1のRay</translation>
    </message>
    <message>
        <source>See which types will schedule.</source>
        <translation>配置できるタイプを確認します。</translation>
    </message>
    <message>
        <source>See what the patches do.</source>
        <translation>パッチの効果を確認します。</translation>
    </message>
    <message>
        <source>Or export the values.</source>
        <translation>または値をエクスポートします。</translation>
    </message>
    <message>
        <source>See what would change.</source>
        <translation>何が変わるかを確認します。</translation>
    </message>
    <message>
        <source>Anyscale refuses the file.</source>
        <translation>Anyscaleはこのファイルを拒否します。</translation>
    </message>
    <message>
        <source>Whether it runs is unknown.</source>
        <translation>動作するかは不明です。</translation>
    </message>
    <message>
        <source>Can run on %1. The order in which Anyscale tries them is unknown.</source>
        <translation>%1で動作できます。Anyscaleが試す順序は不明です。</translation>
    </message>
    <message>
        <source>Runs on %1.</source>
        <translation>%1で動作します。</translation>
    </message>
    <message>
        <source>Runs on %1, after trying %2.</source>
        <translation>%2を試した後、%1で動作します。</translation>
    </message>
    <message>
        <source>Run: %1. Do not run: %2. Unknown: %3.</source>
        <translation>動作: %1。動作せず: %2。不明: %3。</translation>
    </message>
    <message>
        <source>The cluster sent a change that cannot be read.</source>
        <translation>クラスターから読み取れない変更が届きました。</translation>
    </message>
    <message>
        <source>No instance type without a device is there for the head.</source>
        <translation>ヘッドに使える、デバイスなしのインスタンスタイプがありません。</translation>
    </message>
    <message>
        <source>A group&apos;s advanced config is taken to merge over the cluster&apos;s, not to replace it.</source>
        <translation>グループの詳細構成は、クラスターのものを置き換えずに上書きマージされると仮定しています。</translation>
    </message>
    <message>
        <source>Patches that select an instance type are taken not to match a declared shape.</source>
        <translation>インスタンスタイプで選択するパッチは、宣言したシェイプには一致しないと仮定しています。</translation>
    </message>
    <message>
        <source>The required label %1 is left out: how it reaches the pod is not known.</source>
        <translation>必須ラベル%1は除外しています。Podへの反映方法が不明なためです。</translation>
    </message>
    <message>
        <source>The file does not say which nodes it needs.</source>
        <translation>ファイルに必要なノードが書かれていません。</translation>
    </message>
    <message>
        <source>Give the compute config itself.</source>
        <translation>コンピュート構成そのものを指定してください。</translation>
    </message>
    <message>
        <source>Of the job&apos;s cloud resources, only %1 is placed here.</source>
        <translation>ジョブのクラウドリソースのうち、ここでは%1だけを配置します。</translation>
    </message>
    <message>
        <source>Workers are asked for only once their head runs.</source>
        <translation>ワーカーはヘッドの起動後に要求されます。</translation>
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
        <translation>ワークスペース</translation>
    </message>
    <message>
        <source>Compute config</source>
        <translation>コンピュート構成</translation>
    </message>
    <message>
        <source>%1 is open already.</source>
        <translation>%1はすでに開いています。</translation>
    </message>
    <message>
        <source>under 1 min</source>
        <translation>1分未満</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1時間</translation>
    </message>
    <message>
        <source>%1 d</source>
        <translation>%1日</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n node(s)</source>
        <translation>
            <numerusform>ノード%n台中%1台</numerusform>
        </translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>ノード</translation>
    </message>
    <message>
        <source>Other pods</source>
        <translation>その他のPod</translation>
    </message>
    <message>
        <source>Every %1</source>
        <translation>すべての%1</translation>
    </message>
    <message>
        <source>%1: not %2</source>
        <translation>%1: %2以外</translation>
    </message>
    <message>
        <source>%1: any</source>
        <translation>%1: 任意</translation>
    </message>
    <message>
        <source>%1: none</source>
        <translation>%1: なし</translation>
    </message>
    <message>
        <source>Room for pods</source>
        <translation>Pod用の空き</translation>
    </message>
    <message>
        <source>System</source>
        <translation>システム</translation>
    </message>
    <message>
        <source>Control plane</source>
        <translation>コントロールプレーン</translation>
    </message>
    <message>
        <source>Spot</source>
        <translation>スポット</translation>
    </message>
    <message>
        <source>On-demand</source>
        <translation>オンデマンド</translation>
    </message>
    <message>
        <source>%1 (%2 to %3)</source>
        <translation>%1 (%2～%3)</translation>
    </message>
    <message>
        <source>Requested in the cluster now</source>
        <translation>クラスターでの現在の要求量</translation>
    </message>
    <message>
        <source>Room on a node, estimated</source>
        <translation>ノードの空き（推定）</translation>
    </message>
    <message>
        <source>Room on a node</source>
        <translation>ノードの空き</translation>
    </message>
    <message>
        <source>Import node pools</source>
        <translation>ノードプールをインポート</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>サイズ</translation>
    </message>
    <message>
        <source>In the project</source>
        <translation>プロジェクト内</translation>
    </message>
    <message>
        <source>The cluster&apos;s pools appear here.</source>
        <translation>クラスターのプールがここに表示されます。</translation>
    </message>
    <message>
        <source>Is replaced</source>
        <translation>置き換え</translation>
    </message>
    <message>
        <source>No pool is ticked.</source>
        <translation>プールが選択されていません。</translation>
    </message>
    <message>
        <source>Import nodes or pools</source>
        <translation>ノードまたはプールのインポート</translation>
    </message>
    <message>
        <source>Nodes and pools (*.yaml *.yml *.json);;All files (*)</source>
        <translation>ノードとプール (*.yaml *.yml *.json);;すべてのファイル (*)</translation>
    </message>
    <message>
        <source>missing · %1</source>
        <translation>欠落 · %1</translation>
    </message>
    <message>
        <source>chart</source>
        <translation>チャート</translation>
    </message>
    <message>
        <source>New workload</source>
        <translation>新しいワークロード</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>追加</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>名前(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Kind</source>
        <translation>種類(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Runs</source>
        <translation>実行内容(&amp;R)</translation>
    </message>
    <message>
        <source>Give it a name of letters, digits and hyphens. Its file is named after it.</source>
        <translation>英字、数字、ハイフンで名前を付けてください。ファイル名にもなります。</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1を追加</translation>
    </message>
    <message>
        <source>Add workloads</source>
        <translation>ワークロードを追加</translation>
    </message>
    <message>
        <source>YAML and JSON (*.yaml *.yml *.json);;All files (*)</source>
        <translation>YAMLとJSON (*.yaml *.yml *.json);;すべてのファイル (*)</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1を削除</translation>
    </message>
    <message>
        <source>Live</source>
        <translation>ライブ</translation>
    </message>
    <message>
        <source>Not connected</source>
        <translation>未接続</translation>
    </message>
    <message>
        <source>Connection lost</source>
        <translation>接続が切れました</translation>
    </message>
    <message>
        <source>Revision %1</source>
        <translation>リビジョン%1</translation>
    </message>
    <message numerus="yes">
        <source>%n object(s) drifted</source>
        <translation>
            <numerusform>%n個のオブジェクトにドリフト</numerusform>
        </translation>
    </message>
    <message>
        <source>Deploy to install it</source>
        <translation>デプロイでインストール</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>動作する</translation>
    </message>
    <message>
        <source>Does not run</source>
        <translation>動作しない</translation>
    </message>
    <message>
        <source>%1 made again</source>
        <translation>%1個を再作成</translation>
    </message>
    <message numerus="yes">
        <source>%n GPU node(s) offer no GPU, such as %1.</source>
        <translation>
            <numerusform>%1など、GPUノード%n台がGPUを提供していません。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n node(s) offer GPUs.</source>
        <translation>
            <numerusform>ノード%n台がGPUを提供しています。</numerusform>
        </translation>
    </message>
    <message>
        <source>Needed</source>
        <translation>必要</translation>
    </message>
    <message>
        <source>Allowed</source>
        <translation>上限</translation>
    </message>
    <message>
        <source>One node</source>
        <translation>1ノード</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>現在</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>最小</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>最大</translation>
    </message>
    <message>
        <source>US dollars for an hour, for the machines alone.</source>
        <translation>1時間あたりの米ドルで、マシンのみの金額です。</translation>
    </message>
    <message>
        <source>These pools run the workloads for %1 an hour.</source>
        <translation>これらのプールは1時間あたり%1でワークロードを実行します。</translation>
    </message>
    <message>
        <source>Today&apos;s pools do so for %1, so the change is %2.</source>
        <translation>現在のプールでは%1なので、差額は%2です。</translation>
    </message>
    <message>
        <source>Today&apos;s pools cost %1 an hour for them.</source>
        <translation>現在のプールでは1時間あたり%1です。</translation>
    </message>
    <message>
        <source>As a pools file:</source>
        <translation>プールファイルとして:</translation>
    </message>
    <message>
        <source>The instance types that change:</source>
        <translation>変更されるインスタンスタイプ:</translation>
    </message>
    <message>
        <source>optimize needs --project FILE or --workload FILE.</source>
        <translation>optimizeには--project FILEまたは--workload FILEが必要です。</translation>
    </message>
    <message>
        <source>Give --region REGION or --prices FILE.</source>
        <translation>--region REGIONまたは--prices FILEを指定してください。</translation>
    </message>
    <message>
        <source>Also consider burstable sizes.</source>
        <translation>バースト可能なサイズも検討します。</translation>
    </message>
    <message>
        <source>Also consider bare-metal sizes.</source>
        <translation>ベアメタルのサイズも検討します。</translation>
    </message>
    <message>
        <source>Say what the pools cost now, at least and at most.</source>
        <translation>プールの現在、最小、最大のコストを表示します。</translation>
    </message>
    <message>
        <source>Propose the cheapest pools that run the workloads.</source>
        <translation>ワークロードを実行できる最も安いプールを提案します。</translation>
    </message>
    <message>
        <source>The region to price, in place of the one where the cluster runs.</source>
        <translation>価格に使うリージョン。クラスターの実行場所の代わりに使います。</translation>
    </message>
    <message>
        <source>Your own prices, which win: CSV with region, size, usd_hour and usd_hour_spot.</source>
        <translation>優先される独自の価格。region、size、usd_hour、usd_hour_spotを持つCSVです。</translation>
    </message>
    <message>
        <source>unknown. %1</source>
        <translation>不明。%1</translation>
    </message>
    <message>
        <source>%1 per node, on %2.</source>
        <translation>%2上でノードあたり%1個。</translation>
    </message>
    <message>
        <source>A pod costs %1 an hour, and %2% of the node is stranded.</source>
        <translation>Podのコストは1時間あたり%1で、ノードの%2%が未使用になります。</translation>
    </message>
    <message>
        <source>Karpenter takes another NodePool first.</source>
        <translation>Karpenterは別のNodePoolを先に使います。</translation>
    </message>
    <message>
        <source>pre-pull needs --image, or a workload with an image_uri.</source>
        <translation>pre-pullには--image、またはimage_uriのあるワークロードが必要です。</translation>
    </message>
    <message>
        <source>An image to pre-pull, besides those of the workloads. Repeatable.</source>
        <translation>ワークロードのものに加えて事前にプルするイメージ。複数指定できます。</translation>
    </message>
    <message>
        <source>A Secret to pull with, besides those of the values. Repeatable.</source>
        <translation>値にあるものに加えてプルに使うSecret。複数指定できます。</translation>
    </message>
    <message>
        <source>--%1 needs %2, with N from 0 to %3.</source>
        <translation>--%1には%2が必要です。Nは0から%3までです。</translation>
    </message>
    <message>
        <source>--replace-pool needs POOL=SIZE.</source>
        <translation>--replace-poolにはPOOL=SIZEが必要です。</translation>
    </message>
    <message>
        <source>%1 stays. %2</source>
        <translation>%1は残ります。%2</translation>
    </message>
    <message>
        <source>The nodes cost %1 an hour.</source>
        <translation>ノードのコストは1時間あたり%1です。</translation>
    </message>
    <message>
        <source>How the autoscaler chooses a pool: %1.</source>
        <translation>オートスケーラーがプールを選ぶ方法: %1。</translation>
    </message>
    <message>
        <source>Let the cloud take back this pool&apos;s spot nodes.</source>
        <translation>このプールのスポットノードをクラウドに回収させます。</translation>
    </message>
    <message>
        <source>Add a pool of this machine size.</source>
        <translation>このマシンサイズのプールを追加します。</translation>
    </message>
    <message>
        <source>Replace a pool with one of another machine size.</source>
        <translation>プールを別のマシンサイズのものに置き換えます。</translation>
    </message>
    <message>
        <source>Let jobs finish, and remove the nodes that can go.</source>
        <translation>ジョブを終了させ、不要になったノードを削除します。</translation>
    </message>
    <message>
        <source>Its nodes cost %1 an hour.</source>
        <translation>ノードのコストは1時間あたり%1です。</translation>
    </message>
    <message>
        <source>This quotation mark is never closed.</source>
        <translation>この引用符は閉じられていません。</translation>
    </message>
    <message>
        <source>This row has more cells than the header.</source>
        <translation>この行は見出しよりセルが多くなっています。</translation>
    </message>
    <message>
        <source>Put a cell that holds the separator in quotation marks.</source>
        <translation>区切り文字を含むセルは引用符で囲んでください。</translation>
    </message>
    <message>
        <source>Whether %1 gets a node is unknown. %2</source>
        <translation>%1がノードを得られるかは不明です。%2</translation>
    </message>
    <message numerus="yes">
        <source>%1 and %n more</source>
        <translation>
            <numerusform>%1ほか%n個</numerusform>
        </translation>
    </message>
    <message>
        <source>Pods of %1 select %2, but the nodes of %3 have %4 instead, so none is made for them. Set %5 to true.</source>
        <translation>%1のPodは%2を選択しますが、%3のノードにあるのは%4なので、ノードは作られません。%5をtrueにしてください。</translation>
    </message>
    <message>
        <source>Turn Karpenter support on</source>
        <translation>Karpenterサポートを有効にする</translation>
    </message>
    <message>
        <source>Pods of %1 select %2, which the NodePool %3 does not define, so no node is made for them. Define it there, or set %4 to %5 and map the accelerators to its values.</source>
        <translation>%1のPodは%2を選択しますが、NodePool %3はそれを定義していないため、ノードは作られません。そこで定義するか、%4を%5にしてアクセラレーターをその値に対応付けてください。</translation>
    </message>
    <message>
        <source>Select GPUs by Karpenter&apos;s label</source>
        <translation>KarpenterのラベルでGPUを選択する</translation>
    </message>
    <message>
        <source>The NodePool %1 may evict Ray pods to consolidate nodes: Karpenter does not read safe-to-evict. Give the pods %2, and the NodePool a terminationGracePeriod; or set its consolidationPolicy to WhenEmpty.</source>
        <translation>NodePool %1はノードの統合のためにRayのPodを退避させることがあります。Karpenterはsafe-to-evictを読みません。Podに%2を、NodePoolにterminationGracePeriodを付けるか、consolidationPolicyをWhenEmptyにしてください。</translation>
    </message>
    <message>
        <source>Annotate Ray pods with do-not-disrupt</source>
        <translation>RayのPodにdo-not-disruptを付ける</translation>
    </message>
    <message>
        <source>Spot pods of %1 select the compute class %2 and also %3, which GKE refuses. Take that selector off them: the class&apos;s priorities choose the market.</source>
        <translation>%1のスポットPodはコンピュートクラス%2と%3の両方を選択するため、GKEに拒否されます。そのセレクターを外してください。市場はクラスの優先順位が選びます。</translation>
    </message>
    <message>
        <source>Let the class choose the market</source>
        <translation>クラスに市場を選ばせる</translation>
    </message>
    <message>
        <source>Cost for an hour</source>
        <translation>1時間あたりのコスト</translation>
    </message>
    <message>
        <source>Of</source>
        <translation>対象</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>尺度</translation>
    </message>
    <message>
        <source>%1 (%2): from %3 to %4 an hour.</source>
        <translation>%1(%2): 1時間あたり%3から%4へ。</translation>
    </message>
    <message>
        <source>the pool now</source>
        <translation>現在のプール</translation>
    </message>
    <message>
        <source>the pool at most</source>
        <translation>最大時のプール</translation>
    </message>
    <message>
        <source>one pod</source>
        <translation>Pod 1個</translation>
    </message>
    <message>
        <source>at its least size</source>
        <translation>最小サイズ時</translation>
    </message>
    <message>
        <source>The limits of %1 allow no more.</source>
        <translation>%1の上限により、これ以上は増やせません。</translation>
    </message>
    <message numerus="yes">
        <source>%n more price(s) change.</source>
        <translation>
            <numerusform>ほかに%n件の価格が変わります。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is left out. %2</source>
        <translation>%1は除外されます。%2</translation>
    </message>
    <message>
        <source>%1 is left out: it has no compute config for this environment.</source>
        <translation>%1は除外されます。この環境向けのコンピュート設定がありません。</translation>
    </message>
    <message>
        <source>There is no workload to find pools for.</source>
        <translation>プールを探す対象のワークロードがありません。</translation>
    </message>
    <message>
        <source>This is a node class, without a NodePool that uses it.</source>
        <translation>これはノードクラスで、それを使うNodePoolがありません。</translation>
    </message>
    <message>
        <source>Give both files.</source>
        <translation>両方のファイルを指定してください。</translation>
    </message>
    <message>
        <source>%1 is not a spot pool.</source>
        <translation>%1はスポットのプールではありません。</translation>
    </message>
    <message>
        <source>The cloud takes back the spot nodes of %1, whatever disruption budgets say, and is taken to have no others.</source>
        <translation>クラウドは中断バジェットに関係なく%1のスポットノードを回収します。代わりのノードはないものとします。</translation>
    </message>
    <message>
        <source>The provisioner %1 chooses the size and number of its nodes itself.</source>
        <translation>プロビジョナー%1はノードのサイズと数を自分で決めます。</translation>
    </message>
    <message>
        <source>Pulls the images as soon as a node is up. It helps only where the node is there before the pod.</source>
        <translation>ノードの起動直後にイメージをプルします。Podより先にノードがある場合にだけ効果があります。</translation>
    </message>
    <message>
        <source>Apply it in the operator&apos;s namespace, where the pull secrets are.</source>
        <translation>プル用Secretのあるオペレーターの名前空間に適用してください。</translation>
    </message>
    <message>
        <source>Karpenter may make a node for it in %1. The nodes that run now do not show what the NodePool allows.</source>
        <translation>Karpenterが%1にノードを作る可能性があります。稼働中のノードからは、NodePoolが何を許可するかは分かりません。</translation>
    </message>
    <message>
        <source>Stays. %1</source>
        <translation>残ります。%1</translation>
    </message>
    <message>
        <source>A pool with a provisioner has no field “%1”.</source>
        <translation>プロビジョナーのあるプールにフィールド「%1」はありません。</translation>
    </message>
    <message>
        <source>Say it in the NodePool or ComputeClass.</source>
        <translation>NodePoolまたはComputeClassで指定してください。</translation>
    </message>
    <message>
        <source>A pool has the name of its provisioner, which is %1.</source>
        <translation>プールの名前はプロビジョナーと同じ%1である必要があります。</translation>
    </message>
    <message>
        <source>The catalogue has no size “%1”.</source>
        <translation>カタログにサイズ「%1」はありません。</translation>
    </message>
    <message>
        <source>Use a cloud&apos;s own name for it, such as m5.4xlarge.</source>
        <translation>m5.4xlargeのように、クラウドでの名前を使ってください。</translation>
    </message>
    <message>
        <source>%1 has no machines of the size %2.</source>
        <translation>%1にサイズ%2のマシンはありません。</translation>
    </message>
    <message>
        <source>reclaimed</source>
        <translation>回収済み</translation>
    </message>
    <message>
        <source>Nodes removed: %1.</source>
        <translation>削除されたノード: %1。</translation>
    </message>
    <message>
        <source>The catalogue lacks %1, which %2 allows.</source>
        <translation>%2が許可する%1はカタログにありません。</translation>
    </message>
    <message>
        <source>Which sizes have %1 is not known.</source>
        <translation>どのサイズに%1があるかは不明です。</translation>
    </message>
    <message>
        <source>The cloud has sizes that the catalogue lacks, and one of them may do.</source>
        <translation>クラウドにはカタログにないサイズがあり、そのどれかが合う可能性があります。</translation>
    </message>
    <message>
        <source>It fits the node %1, which runs now. No new node would be made for it.</source>
        <translation>稼働中のノード%1に収まります。新しいノードは作られません。</translation>
    </message>
    <message>
        <source>EC2 chooses a spot size by its price and supply at the time, so it may be another.</source>
        <translation>EC2はその時点の価格と供給でスポットのサイズを選ぶため、別のサイズになることがあります。</translation>
    </message>
    <message>
        <source>The cloud has sizes that the catalogue lacks, and one of them may be cheaper.</source>
        <translation>クラウドにはカタログにないサイズがあり、そのどれかがより安い可能性があります。</translation>
    </message>
    <message>
        <source>The region&apos;s list prices are not known, so the size is chosen by those of another.</source>
        <translation>このリージョンの定価は不明なので、別のリージョンの価格でサイズを選んでいます。</translation>
    </message>
    <message>
        <source>The class creates no pools. A pool joins it by the label and the taint %1=%2.</source>
        <translation>このクラスはプールを作成しません。プールはラベルとTaint %1=%2でクラスに加わります。</translation>
    </message>
    <message>
        <source>GKE refuses a pod that selects the class %1 and also spot or a machine family.</source>
        <translation>GKEは、クラス%1に加えてスポットやマシンファミリーを選択するPodを拒否します。</translation>
    </message>
    <message>
        <source>No known size meets all requirements of %1.</source>
        <translation>%1のすべての要件を満たす既知のサイズはありません。</translation>
    </message>
    <message>
        <source>Every machine that holds the pod, such as %1, is beyond the limits of %2. Raise them.</source>
        <translation>%1など、Podが収まるマシンはすべて%2の上限を超えます。上限を引き上げてください。</translation>
    </message>
    <message>
        <source>Fewer sizes hold the pod than the minValues of %1 demand.</source>
        <translation>Podが収まるサイズの数が、%1のminValuesに足りません。</translation>
    </message>
    <message>
        <source>Give the node class a larger disk.</source>
        <translation>ノードクラスのディスクを大きくしてください。</translation>
    </message>
    <message>
        <source>Of the sizes that %1 allows, %2 comes nearest.</source>
        <translation>%1が許可するサイズの中では%2が最も近いものです。</translation>
    </message>
    <message>
        <source>Select %1=%2 in the instance type.</source>
        <translation>インスタンスタイプで%1=%2を選択してください。</translation>
    </message>
    <message>
        <source>Karpenter makes no node for a label that the NodePool does not define.</source>
        <translation>Karpenterは、NodePoolが定義していないラベルのためにはノードを作りません。</translation>
    </message>
    <message>
        <source>Allow it in %1, or change the selector.</source>
        <translation>%1で許可するか、セレクターを変更してください。</translation>
    </message>
    <message>
        <source>Only a provisioner, or a Karpenter pool of one size, has a manifest.</source>
        <translation>マニフェストがあるのは、プロビジョナーか単一サイズのKarpenterプールだけです。</translation>
    </message>
    <message>
        <source>Its node class is taken to have these settings:</source>
        <translation>ノードクラスには次の設定があるものとします:</translation>
    </message>
    <message>
        <source>The pod %1 has the annotation %2.</source>
        <translation>Pod %1にはアノテーション%2があります。</translation>
    </message>
    <message>
        <source>No controller would make the pod %1 again.</source>
        <translation>Pod %1を作り直すコントローラーがありません。</translation>
    </message>
    <message>
        <source>The pod %1 is in kube-system and has no disruption budget.</source>
        <translation>Pod %1はkube-systemにあり、中断バジェットがありません。</translation>
    </message>
    <message>
        <source>The pod %1 keeps data on the node, in a hostPath or an emptyDir.</source>
        <translation>Pod %1はhostPathまたはemptyDirでノード上にデータを保持しています。</translation>
    </message>
    <message>
        <source>The pool %1 is at its minimum size.</source>
        <translation>プール%1は最小サイズです。</translation>
    </message>
    <message>
        <source>The NodePool %1 removes only empty nodes.</source>
        <translation>NodePool %1は空のノードだけを削除します。</translation>
    </message>
    <message>
        <source>Half of the node or more is requested.</source>
        <translation>ノードの半分以上が要求されています。</translation>
    </message>
    <message>
        <source>The disruption budget %1 does not let the pod %2 go.</source>
        <translation>中断バジェット%1がPod %2の退避を許しません。</translation>
    </message>
    <message>
        <source>The pod %1 fits on no other node.</source>
        <translation>Pod %1はほかのノードに収まりません。</translation>
    </message>
    <message>
        <source>Karpenter replaces %1 with a cheaper %2.</source>
        <translation>Karpenterは%1をより安い%2に置き換えます。</translation>
    </message>
    <message>
        <source>Without its NodePool, %1 is taken to consolidate by the default policy.</source>
        <translation>NodePoolがないため、%1は既定のポリシーで統合するものとします。</translation>
    </message>
    <message>
        <source>No autoscaling pool has a node, so none is removed.</source>
        <translation>自動スケールするプールにノードがないため、削除されるノードはありません。</translation>
    </message>
    <message>
        <source>The price of %1 is not known, so the price expander takes it last.</source>
        <translation>%1の価格は不明なので、priceエクスパンダーは最後に選びます。</translation>
    </message>
    <message>
        <source>%1 makes no node for it. %2</source>
        <translation>%1はノードを作りません。%2</translation>
    </message>
    <message>
        <source>%1 gets no more spot machines.</source>
        <translation>%1はこれ以上スポットのマシンを得られません。</translation>
    </message>
    <message>
        <source>%1 has reached its limits, or has no zone left for it.</source>
        <translation>%1は上限に達したか、使えるゾーンがありません。</translation>
    </message>
    <message>
        <source>Workers that Anyscale chooses by itself are not counted.</source>
        <translation>Anyscaleが自動で選ぶワーカーは含まれません。</translation>
    </message>
    <message>
        <source>%1 fits one of today&apos;s pools, and none of the new ones.</source>
        <translation>%1は現在のプールには収まりますが、新しいプールには収まりません。</translation>
    </message>
    <message>
        <source>No pools were found on which the scheduler places all of these pods.</source>
        <translation>スケジューラーがこれらのPodをすべて配置できるプールは見つかりませんでした。</translation>
    </message>
    <message>
        <source>Their affinity or spread may ask for more than one zone.</source>
        <translation>アフィニティや分散が複数のゾーンを求めている可能性があります。</translation>
    </message>
    <message>
        <source>No spot prices are known, so spot sizes are chosen by their price on demand. On demand, all would cost %1 an hour.</source>
        <translation>スポット価格が不明なので、スポットのサイズはオンデマンド価格で選んでいます。すべてオンデマンドなら1時間あたり%1です。</translation>
    </message>
    <message>
        <source>No machine with a price runs the pod of %1.</source>
        <translation>価格のあるマシンで%1のPodを実行できるものはありません。</translation>
    </message>
    <message>
        <source>See that one has its size, its accelerator and the labels that it selects.</source>
        <translation>必要な大きさ、アクセラレーター、選択するラベルを備えたマシンがあるか確認してください。</translation>
    </message>
    <message>
        <source>To run all workloads at once, today&apos;s pools would need more nodes than they may have.</source>
        <translation>すべてのワークロードを同時に実行するには、現在のプールに上限を超えるノードが必要です。</translation>
    </message>
    <message numerus="yes">
        <source>Today&apos;s pools have no place for %n pod(s).</source>
        <translation>
            <numerusform>現在のプールには%n個のPodの置き場所がありません。</numerusform>
        </translation>
    </message>
    <message>
        <source>no limit</source>
        <translation>上限なし</translation>
    </message>
    <message>
        <source>%1 CPU, %2 GiB</source>
        <translation>%1 CPU、%2 GiB</translation>
    </message>
    <message>
        <source>“%1” is not a price for one hour in US dollars.</source>
        <translation>「%1」は1時間あたりの米ドル価格ではありません。</translation>
    </message>
    <message>
        <source>Write a number below 1000, such as 0.768, or nothing if it is not known.</source>
        <translation>0.768のように1000未満の数を書くか、不明なら空欄にしてください。</translation>
    </message>
    <message>
        <source>Save it as CSV, with the columns %1.</source>
        <translation>%1の列を持つCSVとして保存してください。</translation>
    </message>
    <message>
        <source>This is a workbook or an archive, not a CSV file.</source>
        <translation>これはブックまたはアーカイブで、CSVファイルではありません。</translation>
    </message>
    <message>
        <source>This is not a price list: no row names its columns.</source>
        <translation>これは価格表ではありません。列名の行がありません。</translation>
    </message>
    <message>
        <source>The price list has no rows.</source>
        <translation>価格表に行がありません。</translation>
    </message>
    <message>
        <source>This price has no size.</source>
        <translation>この価格にはサイズがありません。</translation>
    </message>
    <message>
        <source>%1 is listed twice, with different prices.</source>
        <translation>%1が異なる価格で2回載っています。</translation>
    </message>
    <message>
        <source>“prices” is a map, with a region and a list named own.</source>
        <translation>「prices」は、regionとownというリストを持つマップです。</translation>
    </message>
    <message>
        <source>List prices in %1 as of %2.</source>
        <translation>%1の定価(%2時点)。</translation>
    </message>
    <message>
        <source>Your prices, and else list prices in %1 as of %2.</source>
        <translation>独自の価格、それ以外は%1の定価(%2時点)。</translation>
    </message>
    <message>
        <source>Your prices.</source>
        <translation>独自の価格。</translation>
    </message>
    <message>
        <source>Your prices in %1.</source>
        <translation>%1での独自の価格。</translation>
    </message>
    <message>
        <source>The region is not known, and so no price is.</source>
        <translation>リージョンが不明なので、価格も不明です。</translation>
    </message>
    <message>
        <source>Podwright has no prices for %1. Give it a list of your own.</source>
        <translation>Podwrightには%1の価格がありません。独自の価格表を指定してください。</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>不明</translation>
    </message>
    <message>
        <source>EKS, self-managed</source>
        <translation>EKS(セルフマネージド)</translation>
    </message>
    <message>
        <source>Count and range can change. For anything else, make a new node group.</source>
        <translation>ノード数と範囲は変更できます。それ以外は新しいノードグループを作成してください。</translation>
    </message>
    <message>
        <source>The count can change. The size is fixed.</source>
        <translation>ノード数は変更できます。サイズは固定です。</translation>
    </message>
    <message>
        <source>GKE is taken to make the cheapest machine of the first priority that holds the pod.</source>
        <translation>GKEは、Podが収まる最初の優先順位で最も安いマシンを作るものとします。</translation>
    </message>
    <message>
        <source>A priority is a map, such as machineFamily: n2.</source>
        <translation>優先順位はmachineFamily: n2のようなマップです。</translation>
    </message>
    <message>
        <source>A %1 needs %2.</source>
        <translation>%1には%2が必要です。</translation>
    </message>
    <message>
        <source>A NodePool has at most %1 requirements.</source>
        <translation>NodePoolの要件は%1個までです。</translation>
    </message>
    <message>
        <source>A requirement needs a key and an operator.</source>
        <translation>要件にはkeyとoperatorが必要です。</translation>
    </message>
    <message>
        <source>The operator %1 needs values.</source>
        <translation>演算子%1にはvaluesが必要です。</translation>
    </message>
    <message>
        <source>The operator %1 needs one whole number as its value.</source>
        <translation>演算子%1の値には整数が1つ必要です。</translation>
    </message>
    <message>
        <source>minValues is more than the requirement has values.</source>
        <translation>minValuesが要件の値の数を超えています。</translation>
    </message>
    <message>
        <source>The NodePool %1 never consolidates.</source>
        <translation>NodePool %1は統合を行いません。</translation>
    </message>
    <message>
        <source>A budget of the NodePool %1 lets no node go.</source>
        <translation>NodePool %1のバジェットはノードの削除を許しません。</translation>
    </message>
    <message>
        <source>The node class is not known, and is taken to keep its defaults.</source>
        <translation>ノードクラスは不明なので、既定値のままとします。</translation>
    </message>
    <message>
        <source>What EKS Auto Mode reserves on a node is not published. Karpenter&apos;s formula stands in.</source>
        <translation>EKS Auto Modeがノード上で予約する量は公開されていません。代わりにKarpenterの式を使います。</translation>
    </message>
    <message>
        <source>Which sizes meet the requirement on %1 is not known. All are taken to.</source>
        <translation>%1の要件を満たすサイズは不明です。すべて満たすものとします。</translation>
    </message>
    <message>
        <source>“%1” does not belong here.</source>
        <translation>「%1」はここには置けません。</translation>
    </message>
    <message>
        <source>Check its indentation.</source>
        <translation>インデントを確認してください。</translation>
    </message>
    <message>
        <source>There is no field “%1”.</source>
        <translation>フィールド「%1」はありません。</translation>
    </message>
    <message>
        <source>“%1” cannot be %2.</source>
        <translation>「%1」に%2は指定できません。</translation>
    </message>
    <message>
        <source>“%1” is a whole number from %2 to %3.</source>
        <translation>「%1」は%2から%3までの整数です。</translation>
    </message>
    <message>
        <source>This is neither a Karpenter NodePool nor a GKE ComputeClass.</source>
        <translation>これはKarpenterのNodePoolでもGKEのComputeClassでもありません。</translation>
    </message>
    <message>
        <source>A Provisioner is Karpenter&apos;s form before version 0.32.</source>
        <translation>Provisionerはバージョン0.32より前のKarpenterの形式です。</translation>
    </message>
    <message>
        <source>Give the NodePool that has replaced it.</source>
        <translation>それを置き換えたNodePoolを指定してください。</translation>
    </message>
    <message>
        <source>Karpenter on AWS</source>
        <translation>AWS上のKarpenter</translation>
    </message>
    <message>
        <source>AKS node auto-provisioning</source>
        <translation>AKSノード自動プロビジョニング</translation>
    </message>
    <message>
        <source>Made on demand</source>
        <translation>必要に応じて作成</translation>
    </message>
    <message numerus="yes">
        <source>%n size(s)</source>
        <translation>
            <numerusform>%nサイズ</numerusform>
        </translation>
    </message>
    <message>
        <source>Provisioner</source>
        <translation>プロビジョナー</translation>
    </message>
    <message>
        <source>No limits</source>
        <translation>上限なし</translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>上限</translation>
    </message>
    <message>
        <source>%1 an hour</source>
        <translation>1時間あたり%1</translation>
    </message>
    <message>
        <source>The nodes give real figures, with what their DaemonSets take. Of pools that have no node now, only NodePools and ComputeClasses are found.</source>
        <translation>ノードからは、DaemonSetの使用量を含む実際の数値が得られます。現在ノードのないプールは、NodePoolとComputeClassだけが見つかります。</translation>
    </message>
    <message>
        <source>It fits no known node, but a provisioner may make one.</source>
        <translation>既知のノードには収まりませんが、プロビジョナーがノードを作る可能性があります。</translation>
    </message>
    <message>
        <source>A pod costs %1 an hour on %2, and %3% of the node is stranded.</source>
        <translation>Podのコストは%2上で1時間あたり%1で、ノードの%3%が未使用になります。</translation>
    </message>
    <message numerus="yes">
        <source>note: --suggest shows what %n guess(es) at a fix would do.</source>
        <translation>
            <numerusform>注: --suggest で、推測による修正 %n 件の影響を表示できます。</numerusform>
        </translation>
    </message>
    <message>
        <source>Show the fixes that are guesses, each with its effect on pods.</source>
        <translation>推測による修正を、Pod への影響とともに表示します。</translation>
    </message>
    <message>
        <source>Apply the suggestion for this path, then check again.</source>
        <translation>このパスへの提案を適用し、再度チェックします。</translation>
    </message>
    <message>
        <source>note: Chart %1 is assumed as the present one. Name yours with --chart-version.</source>
        <translation>注: 現在のチャートを %1 と想定しています。--chart-version で指定してください。</translation>
    </message>
    <message>
        <source>Say what another version of the chart changes for these values.</source>
        <translation>チャートの別バージョンでこれらの値に何が起きるかを示します。</translation>
    </message>
    <message>
        <source>The version to go to. Without it, the newest that is built in.</source>
        <translation>移行先のバージョンです。省略すると組み込みの最新版になります。</translation>
    </message>
    <message>
        <source>Suggestion for %1: %2</source>
        <translation>%1 への提案: %2</translation>
    </message>
    <message>
        <source>It changes no Ray pod.</source>
        <translation>Ray Pod は変わりません。</translation>
    </message>
    <message>
        <source>Take it with --accept %1</source>
        <translation>適用するには --accept %1</translation>
    </message>
    <message>
        <source>There is no suggestion for %1.</source>
        <translation>%1 への提案はありません。</translation>
    </message>
    <message>
        <source>--suggest lists them.</source>
        <translation>--suggest で一覧できます。</translation>
    </message>
    <message>
        <source>Use letters, digits, dashes, underscores and dots.</source>
        <translation>英字、数字、ダッシュ、アンダースコア、ドットを使ってください。</translation>
    </message>
    <message>
        <source>Chart %1 has no built-in rules, so those of %2 are used. Its own patches need --chart, or exact mode in the window.</source>
        <translation>チャート %1 には組み込みルールがないため、%2 のルールを使います。本来のパッチを得るには --chart、またはウィンドウの厳密モードが必要です。</translation>
    </message>
    <message>
        <source>Remove the white space around it.</source>
        <translation>前後の空白を削除してください。</translation>
    </message>
    <message>
        <source>Only a privileged container may have Bidirectional mounts. Use HostToContainer.</source>
        <translation>Bidirectional のマウントは特権コンテナーでのみ使えます。HostToContainer を使ってください。</translation>
    </message>
    <message>
        <source>The successThreshold of a %1 must be 1.</source>
        <translation>%1 の successThreshold は 1 でなければなりません。</translation>
    </message>
    <message>
        <source>Huge pages need cpu or memory beside them.</source>
        <translation>ヒュージページには cpu または memory の指定も必要です。</translation>
    </message>
    <message>
        <source>The containers have more %1 than the pod&apos;s own %2.</source>
        <translation>コンテナーの %1 が Pod 自体の %2 を超えています。</translation>
    </message>
    <message>
        <source>Use letters, digits and dashes.</source>
        <translation>英字、数字、ダッシュを使ってください。</translation>
    </message>
    <message>
        <source>Use a name such as example.com/keep.</source>
        <translation>example.com/keep のような名前を使ってください。</translation>
    </message>
    <message>
        <source>The annotations are longer than 256 KiB in all.</source>
        <translation>アノテーションの合計が 256 KiB を超えています。</translation>
    </message>
    <message>
        <source>Give a whole number.</source>
        <translation>整数を指定してください。</translation>
    </message>
    <message>
        <source>The pod has no container “%1”.</source>
        <translation>Pod にコンテナー「%1」はありません。</translation>
    </message>
    <message>
        <source>A device needs a volume of that name which is a claim.</source>
        <translation>デバイスには、同じ名前でクレームであるボリュームが必要です。</translation>
    </message>
    <message>
        <source>The pod&apos;s resourceClaims have no “%1”.</source>
        <translation>Pod の resourceClaims に「%1」はありません。</translation>
    </message>
    <message>
        <source>An init container has %1 only as a sidecar. Give it restartPolicy: Always.</source>
        <translation>初期化コンテナーが %1 を持てるのはサイドカーの場合だけです。restartPolicy: Always を指定してください。</translation>
    </message>
    <message>
        <source>With hostNetwork, hostPort must equal containerPort.</source>
        <translation>hostNetwork では hostPort と containerPort を同じにする必要があります。</translation>
    </message>
    <message>
        <source>Only an init container has a restartPolicy of its own.</source>
        <translation>独自の restartPolicy を持てるのは初期化コンテナーだけです。</translation>
    </message>
    <message>
        <source>Ephemeral containers can be added only to a running pod.</source>
        <translation>エフェメラルコンテナーは実行中の Pod にしか追加できません。</translation>
    </message>
    <message>
        <source>The overhead comes from a RuntimeClass. Name one, or remove this.</source>
        <translation>オーバーヘッドは RuntimeClass から決まります。RuntimeClass を指定するか、これを削除してください。</translation>
    </message>
    <message numerus="yes">
        <source>%1 may have %n item(s) at most.</source>
        <translation>
            <numerusform>%1 の項目は最大 %n 個です。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 cannot go with %2. Remove one of them.</source>
        <translation>%1 は %2 と併用できません。どちらかを削除してください。</translation>
    </message>
    <message>
        <source>Give an IP address.</source>
        <translation>IP アドレスを指定してください。</translation>
    </message>
    <message>
        <source>Use a name such as net.core.somaxconn.</source>
        <translation>net.core.somaxconn のような名前を使ってください。</translation>
    </message>
    <message>
        <source>An unmasked /proc needs hostUsers: false.</source>
        <translation>/proc をマスクしない場合は hostUsers: false が必要です。</translation>
    </message>
    <message>
        <source>Then it refuses the rest: %1</source>
        <translation>その結果、残りは拒否されます: %1</translation>
    </message>
    <message>
        <source>The %1 %2 is read as decimal, which is too large. Write 0%2, or %3.</source>
        <translation>%1 の %2 は 10 進数として読まれ、大きすぎます。0%2 または %3 と書いてください。</translation>
    </message>
    <message>
        <source>Use a path without “..”.</source>
        <translation>「..」を含まないパスを使ってください。</translation>
    </message>
    <message>
        <source>ReadWriteOncePod cannot go with another mode.</source>
        <translation>ReadWriteOncePod は他のモードと併用できません。</translation>
    </message>
    <message>
        <source>Give resources.requests.storage an amount above zero.</source>
        <translation>resources.requests.storage に 0 より大きい量を指定してください。</translation>
    </message>
    <message>
        <source>These are flat values for a 0.x chart, which chart %1 ignores. Convert them with podwright-cli migrate, or with Edit &gt; Migrate to Nested Keys.</source>
        <translation>これは 0.x チャート用のフラットな値で、チャート %1 では無視されます。podwright-cli migrate か［編集］メニューでネストしたキーに変換してください。</translation>
    </message>
    <message>
        <source>The chart drops your quotes, so choose a text that does not read as a number, true or false.</source>
        <translation>チャートは引用符を外すため、数値や true、false として読まれない文字列にしてください。</translation>
    </message>
    <message>
        <source>Without a space after the colon, %1 is one key that has no value. Write %2.</source>
        <translation>コロンの後に空白がないため、%1 は値のない 1 つのキーになります。%2 と書いてください。</translation>
    </message>
    <message>
        <source>Add the missing spaces in this file</source>
        <translation>このファイルの足りない空白を追加</translation>
    </message>
    <message>
        <source>Helm 4 refuses a file with a directive. Remove this line.</source>
        <translation>Helm 4 はディレクティブのあるファイルを拒否します。この行を削除してください。</translation>
    </message>
    <message>
        <source>No instance type fits any pool, because of %1 alone. Correct it, or give it a selector.</source>
        <translation>%1 だけが原因で、どのインスタンスタイプもプールに収まりません。修正するか、セレクターを付けてください。</translation>
    </message>
    <message>
        <source>No instance type fits any pool, because of %1 alone. With it set to %2, some do.</source>
        <translation>%1 だけが原因で、どのインスタンスタイプもプールに収まりません。%2 にすると収まるものがあります。</translation>
    </message>
    <message>
        <source>Pods of %1 can land on the arm64 nodes of %2, where their x86 images cannot start. Give the type cpuArchitecture: arm64, select kubernetes.io/arch: amd64, or taint the pool.</source>
        <translation>%1 の Pod は %2 の arm64 ノードに載ることがあり、そこでは x86 イメージは起動しません。タイプに cpuArchitecture: arm64 を指定するか、kubernetes.io/arch: amd64 を選択するか、プールにテイントを付けてください。</translation>
    </message>
    <message>
        <source>The token signs in to the control plane, but without %1 the operator has no workload identity, and fails on its storage. %2</source>
        <translation>トークンでコントロールプレーンにはサインインできますが、%1 がないとオペレーターにワークロード ID がなく、ストレージで失敗します。%2</translation>
    </message>
    <message>
        <source>%1 has spaces inside its base64, as a folded block gives it. Write it as one word.</source>
        <translation>%1 の base64 に、折りたたみブロックで入るような空白があります。1 語で書いてください。</translation>
    </message>
    <message>
        <source>%1 came after chart %2, which is assumed here. Name your chart&apos;s version. The patches of later charts need --chart.</source>
        <translation>%1 は、ここで想定しているチャート %2 より後のものです。チャートのバージョンを指定してください。後のチャートのパッチには --chart が必要です。</translation>
    </message>
    <message>
        <source>%1 came after chart %2, so chart %3 ignores it. Upgrade the chart, or remove the key.</source>
        <translation>%1 はチャート %2 より後のものなので、チャート %3 では無視されます。チャートを更新するか、キーを削除してください。</translation>
    </message>
    <message>
        <source>Azure&apos;s load balancer probes /, where NGINX answers 404, so no traffic gets in. Set the annotation %1 to /healthz in %2.</source>
        <translation>Azure のロードバランサーは / をプローブしますが、NGINX は 404 を返すため、トラフィックが届きません。%2 でアノテーション %1 を /healthz にしてください。</translation>
    </message>
    <message>
        <source>Probe /healthz</source>
        <translation>/healthz をプローブ</translation>
    </message>
    <message>
        <source>With %1 at “%2”, NGINX refuses the snippets that Anyscale Services need. Set it to %3.</source>
        <translation>%1 が「%2」だと、NGINX は Anyscale Services に必要なスニペットを拒否します。%3 にしてください。</translation>
    </message>
    <message>
        <source>%1 is empty, and Kubernetes refuses an object without a name. Give it one, or remove the key.</source>
        <translation>%1 が空です。Kubernetes は名前のないオブジェクトを拒否します。名前を付けるか、キーを削除してください。</translation>
    </message>
    <message>
        <source>The chart drops your quotes, so it cannot have a colon at the end or before a space.</source>
        <translation>チャートは引用符を外すため、末尾や空白の前にコロンは置けません。</translation>
    </message>
    <message>
        <source>%1 is null, which leaves a container without an image. Remove the key.</source>
        <translation>%1 が null のため、コンテナーにイメージがありません。キーを削除してください。</translation>
    </message>
    <message>
        <source>%1 is too long: %2 goes into a label, which has 63 characters at most. Keep to %3.</source>
        <translation>%1 が長すぎます。%2 は最大 63 文字のラベルに入ります。%3 文字以内にしてください。</translation>
    </message>
    <message>
        <source>The operator&apos;s Deployment selects its pods by the label app=%1, so Kubernetes refuses it with another value. Use another label.</source>
        <translation>オペレーターの Deployment はラベル app=%1 で Pod を選ぶため、別の値だと Kubernetes に拒否されます。別のラベルを使ってください。</translation>
    </message>
    <message>
        <source>The pull secret&apos;s data must be a map with the key %1.</source>
        <translation>プルシークレットの data は、キー %1 を持つマップでなければなりません。</translation>
    </message>
    <message>
        <source>%1 is not base64, and the chart does not encode it. Encode it.</source>
        <translation>%1 は base64 ではなく、チャートもエンコードしません。エンコードしてください。</translation>
    </message>
    <message>
        <source>%1 must be a registry&apos;s JSON file in base64, but what it decodes to is not JSON.</source>
        <translation>%1 はレジストリの JSON ファイルを base64 にしたものですが、デコード結果が JSON ではありません。</translation>
    </message>
    <message>
        <source>The chart makes another object of that kind and name.</source>
        <translation>チャートは同じ種類、同じ名前の別のオブジェクトを作成します。</translation>
    </message>
    <message>
        <source>In the operator&apos;s pod, from %1: %2</source>
        <translation>オペレーターの Pod（%1 に由来）: %2</translation>
    </message>
    <message>
        <source>The operator&apos;s own pod fits no node pool, so it stays Pending.</source>
        <translation>オペレーター自身の Pod がどのノードプールにも収まらず、Pending のままになります。</translation>
    </message>
    <message>
        <source>The operator&apos;s own pod and its hook fit no node pool, so the install times out.</source>
        <translation>オペレーター自身の Pod とフックがどのノードプールにも収まらず、インストールはタイムアウトします。</translation>
    </message>
    <message>
        <source>Change %1, or describe the pool that it runs on.</source>
        <translation>%1 を変更するか、それが動くプールを記述してください。</translation>
    </message>
    <message>
        <source>Azure&apos;s identity proxy takes port %1 in every Ray pod, so %2 cannot listen there. Give one of them another port; the proxy&apos;s is global.azure.workloadIdentity.proxyPort.</source>
        <translation>Azure の ID プロキシが各 Ray Pod でポート %1 を使うため、%2 はそこで待ち受けできません。どちらかのポートを変えてください。プロキシのポートは global.azure.workloadIdentity.proxyPort です。</translation>
    </message>
    <message>
        <source>%1 is set without NO_PROXY, so calls inside the cluster go to the proxy too. Add NO_PROXY with the cluster&apos;s address ranges, localhost, .svc and .cluster.local.</source>
        <translation>NO_PROXY なしで %1 が設定されているため、クラスター内の呼び出しもプロキシへ送られます。クラスターのアドレス範囲、localhost、.svc、.cluster.local を含む NO_PROXY を追加してください。</translation>
    </message>
    <message>
        <source>Read, with your value %1.</source>
        <translation>読み取られます（指定値 %1）。</translation>
    </message>
    <message>
        <source>Read, with the default %1.</source>
        <translation>読み取られます（既定値 %1）。</translation>
    </message>
    <message>
        <source>Read, and not set.</source>
        <translation>読み取られます（未設定）。</translation>
    </message>
    <message>
        <source>Ignored.</source>
        <translation>無視されます。</translation>
    </message>
    <message>
        <source>Ignored. This chart reads %1.</source>
        <translation>無視されます。このチャートは %1 を読み取ります。</translation>
    </message>
    <message>
        <source>Read.</source>
        <translation>読み取られます。</translation>
    </message>
    <message>
        <source>The Job %1 has the control plane validate the instance types before each install and upgrade. It needs a node and the control plane, or the deploy fails.</source>
        <translation>Job %1 は、インストールとアップグレードのたびにコントロールプレーンでインスタンスタイプを検証します。ノードとコントロールプレーンがなければデプロイは失敗します。</translation>
    </message>
    <message>
        <source>Keys that are read</source>
        <translation>読み取られるキー</translation>
    </message>
    <message>
        <source>The operator and its hooks</source>
        <translation>オペレーターとフック</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>部分</translation>
    </message>
    <message>
        <source>Since chart</source>
        <translation>導入チャート</translation>
    </message>
    <message>
        <source>Hook</source>
        <translation>フック</translation>
    </message>
    <message>
        <source>Defaults of the chart</source>
        <translation>チャートの既定値</translation>
    </message>
    <message>
        <source>Another Podwright is changing the file.</source>
        <translation>別の Podwright がこのファイルを変更中です。</translation>
    </message>
    <message>
        <source>Try again when it has ended.</source>
        <translation>終了してからやり直してください。</translation>
    </message>
    <message>
        <source>The file has changed since it was read.</source>
        <translation>ファイルは読み込み後に変更されています。</translation>
    </message>
    <message>
        <source>Nothing was written to it. Run the command again.</source>
        <translation>何も書き込んでいません。コマンドをもう一度実行してください。</translation>
    </message>
    <message>
        <source>The memory of the pool is %1. Give it a unit such as Gi.</source>
        <translation>プールのメモリは %1 です。Gi などの単位を付けてください。</translation>
    </message>
    <message>
        <source>The node offers its GPU as %1. Ask for that.</source>
        <translation>このノードは GPU を %1 として提供しています。それを要求してください。</translation>
    </message>
    <message>
        <source>The machine has a GPU but advertises none: install NVIDIA&apos;s device plugin and driver, and let them tolerate the pool&apos;s taints.</source>
        <translation>マシンに GPU はありますが公開されていません。NVIDIA のデバイスプラグインとドライバーをインストールし、プールのテイントを許容させてください。</translation>
    </message>
    <message>
        <source>Helm reads YAML 1.1, and refuses this %YAML line.</source>
        <translation>Helm は YAML 1.1 を読むため、この %YAML の行を拒否します。</translation>
    </message>
    <message>
        <source>Remove the line.</source>
        <translation>この行を削除してください。</translation>
    </message>
    <message>
        <source>The cloud resource file or the ARM parameters, in place of FILE.</source>
        <translation>FILEの代わりに指定する、クラウドリソースファイルまたはARMパラメーター。</translation>
    </message>
    <message>
        <source>The resource&apos;s name, where there is no file.</source>
        <translation>ファイルがない場合のリソース名。</translation>
    </message>
    <message>
        <source>The console&apos;s address, if it is not the one that the file implies.</source>
        <translation>ファイルから決まるものと異なる場合の、コンソールのアドレス。</translation>
    </message>
    <message>
        <source>Give its file, or --project.</source>
        <translation>そのファイルか--projectを指定してください。</translation>
    </message>
    <message>
        <source>The file of the cloud resource that the values are for.</source>
        <translation>値の対象となるクラウドリソースのファイル。</translation>
    </message>
    <message>
        <source>Find mistakes in a cloud resource file, or in ARM parameters.</source>
        <translation>クラウドリソースファイルやARMパラメーターの誤りを見つけます。</translation>
    </message>
    <message>
        <source>Leave the ingress in place, so that the load balancer and its hostname last.</source>
        <translation>ロードバランサーとホスト名が保たれるよう、Ingressを残します。</translation>
    </message>
    <message>
        <source>Make values from the cluster&apos;s release, or from Helm&apos;s output, ConfigMaps, a script or Terraform&apos;s JSON.</source>
        <translation>クラスターのリリース、Helmの出力、ConfigMap、スクリプト、TerraformのJSONから値を作ります。</translation>
    </message>
    <message>
        <source>The Terraform resource to take, if the operator is there several times.</source>
        <translation>オペレーターが複数ある場合に取り込むTerraformリソース。</translation>
    </message>
    <message>
        <source>%1 is also set at %2, which wins over the values.</source>
        <translation>%1は%2でも設定されており、そちらが値より優先されます。</translation>
    </message>
    <message>
        <source>Update the extension although no change can be seen, and clear the secrets that the values lack.</source>
        <translation>変更が見えなくても拡張機能を更新し、値にないシークレットを消去します。</translation>
    </message>
    <message>
        <source>Nodes, pools or provisioners, from kubectl, az, aws, gcloud, eksctl, Terraform or a pools file. Repeatable.</source>
        <translation>kubectl、az、aws、gcloud、eksctl、Terraform、プールファイルからのノード、プール、プロビジョナー。繰り返し指定できます。</translation>
    </message>
    <message>
        <source>There is no pool called %1.</source>
        <translation>%1という名前のプールはありません。</translation>
    </message>
    <message>
        <source>The pool to export for. Terraform has them all otherwise.</source>
        <translation>エクスポート対象のプール。省略するとTerraformにはすべてが含まれます。</translation>
    </message>
    <message>
        <source>Print a pools file, the pools as Terraform, or what one pool needs.</source>
        <translation>プールファイル、Terraform形式のプール、または1つのプールに必要なものを出力します。</translation>
    </message>
    <message>
        <source>--provider is %1, but the cloud resource&apos;s is %2.</source>
        <translation>--providerは%1ですが、クラウドリソースのプロバイダーは%2です。</translation>
    </message>
    <message>
        <source>aws, gcp or azure. That of the resource or the values otherwise.</source>
        <translation>aws、gcp、azureのいずれか。省略時はリソースまたは値のものです。</translation>
    </message>
    <message>
        <source>The cluster&apos;s name, ARN or ARM ID. The context&apos;s otherwise.</source>
        <translation>クラスターの名前、ARN、ARM ID。省略時はコンテキストのものです。</translation>
    </message>
    <message>
        <source>Where the cluster runs.</source>
        <translation>クラスターが動作する場所。</translation>
    </message>
    <message>
        <source>The Google project, if not gcloud&apos;s own.</source>
        <translation>gcloudの設定と異なる場合のGoogleプロジェクト。</translation>
    </message>
    <message>
        <source>The bucket, or on Azure the storage account. A name is proposed otherwise.</source>
        <translation>バケット（Azureではストレージアカウント）。省略時は名前が提案されます。</translation>
    </message>
    <message>
        <source>The role, service account or managed identity. A name is proposed otherwise.</source>
        <translation>ロール、サービスアカウント、マネージドID。省略時は名前が提案されます。</translation>
    </message>
    <message>
        <source>The cluster&apos;s OIDC issuer. It is looked up otherwise.</source>
        <translation>クラスターのOIDC発行者。省略時は自動で調べます。</translation>
    </message>
    <message>
        <source>Change nothing, and fail if anything is missing or differs.</source>
        <translation>何も変更せず、不足や相違があれば失敗します。</translation>
    </message>
    <message>
        <source>Print terraform or a script instead. It needs no sign-in.</source>
        <translation>代わりにterraformまたはscriptを出力します。サインインは不要です。</translation>
    </message>
    <message>
        <source>Write the cloud resource, with its bucket and identity, to this file.</source>
        <translation>バケットと認証IDを含むクラウドリソースをこのファイルに書き込みます。</translation>
    </message>
    <message>
        <source>Make or check the bucket and the operator&apos;s identity.</source>
        <translation>バケットとオペレーターの認証IDを作成または確認します。</translation>
    </message>
    <message>
        <source>The namespace to write into the ConfigMaps or the release.</source>
        <translation>ConfigMapまたはリリースに書き込むNamespace。</translation>
    </message>
    <message>
        <source>For the AKS extension: the cluster&apos;s ARM ID.</source>
        <translation>AKS拡張機能用: クラスターのARM ID。</translation>
    </message>
    <message>
        <source>Print the values as a file, flags, AKS settings, ConfigMaps, Terraform, Flux or Argo CD.</source>
        <translation>値をファイル、フラグ、AKS設定、ConfigMap、Terraform、Flux、Argo CDの形式で出力します。</translation>
    </message>
    <message>
        <source>Write a cloud resource&apos;s ARM template, parameters, Bicep, az commands or file for anyscale.</source>
        <translation>クラウドリソースのARMテンプレート、パラメーター、Bicep、azコマンド、anyscale用ファイルを書き出します。</translation>
    </message>
    <message>
        <source>Say what creating a cloud resource would do.</source>
        <translation>クラウドリソースを作成すると何が起きるかを示します。</translation>
    </message>
    <message>
        <source>Create or register a cloud resource, and put its ID into the last values file.</source>
        <translation>クラウドリソースを作成または登録し、そのIDを最後の値ファイルに書き込みます。</translation>
    </message>
    <message>
        <source>The cldrsrc_ ID. Azure is asked otherwise, or outside Azure the values.</source>
        <translation>cldrsrc_のID。省略時はAzureに問い合わせ、Azure以外では値から取得します。</translation>
    </message>
    <message>
        <source>setup needs --answers FILE.</source>
        <translation>setupには--answers FILEが必要です。</translation>
    </message>
    <message>
        <source>The guided set-up in the window can save one.</source>
        <translation>ウィンドウのガイド付きセットアップで保存できます。</translation>
    </message>
    <message>
        <source>The answers, as YAML. What they leave open is found or proposed.</source>
        <translation>YAML形式の回答。未指定の項目は自動で調べるか提案します。</translation>
    </message>
    <message>
        <source>Show what would be done, and change nothing.</source>
        <translation>実行内容を表示し、何も変更しません。</translation>
    </message>
    <message>
        <source>Write the project and its scripts, and deploy nothing.</source>
        <translation>プロジェクトとスクリプトを書き出し、デプロイはしません。</translation>
    </message>
    <message>
        <source>Run the guided set-up without a window.</source>
        <translation>ガイド付きセットアップをウィンドウなしで実行します。</translation>
    </message>
    <message>
        <source>The release also gets values from %1, which Podwright cannot read here. To have them checked, open them as a file before this one.</source>
        <translation>リリースは%1からも値を取得しますが、Podwrightはここでは読めません。チェックするには、このファイルの前にファイルとして開いてください。</translation>
    </message>
    <message>
        <source>%1 comes from %2, so it is not checked.</source>
        <translation>%1は%2から取得されるため、チェックされません。</translation>
    </message>
    <message>
        <source>Argo CD passes over values where there is a valuesObject. Move these settings there.</source>
        <translation>valuesObjectがあると、Argo CDはvaluesを無視します。これらの設定をそちらに移してください。</translation>
    </message>
    <message>
        <source>%1 is not one version, so the values are checked for chart %2.</source>
        <translation>%1は単一のバージョンではないため、値はチャート%2に対してチェックされます。</translation>
    </message>
    <message>
        <source>%1 may supply it.</source>
        <translation>%1が提供している可能性があります。</translation>
    </message>
    <message>
        <source>The resource is registered at %1, but the operator calls %2, which does not know it.</source>
        <translation>リソースは%1に登録されていますが、オペレーターはそれを知らない%2に接続します。</translation>
    </message>
    <message>
        <source>A control plane is https:// and a host, with no path.</source>
        <translation>コントロールプレーンは、https://とホストのみで、パスは付けません。</translation>
    </message>
    <message>
        <source>The Anyscale cloud is not named.</source>
        <translation>Anyscaleクラウドが指定されていません。</translation>
    </message>
    <message>
        <source>Give the name of one that exists, or a new one.</source>
        <translation>既存の名前か新しい名前を指定してください。</translation>
    </message>
    <message>
        <source>This cloud is at %1, so Azure does not hold its resources.</source>
        <translation>このクラウドは%1にあるため、リソースはAzureにはありません。</translation>
    </message>
    <message>
        <source>Use the anyscale program for this step.</source>
        <translation>この手順にはanyscaleプログラムを使ってください。</translation>
    </message>
    <message>
        <source>The bucket or the identity has changed since it was read.</source>
        <translation>読み取り後にバケットまたは認証IDが変更されました。</translation>
    </message>
    <message>
        <source>Looking for the bucket and the identity…</source>
        <translation>バケットと認証IDを探しています…</translation>
    </message>
    <message>
        <source>Make them</source>
        <translation>作成する</translation>
    </message>
    <message>
        <source>The identity goes into %1.</source>
        <translation>認証IDは%1に書き込まれます。</translation>
    </message>
    <message>
        <source>Bucket and identity</source>
        <translation>バケットと認証ID</translation>
    </message>
    <message>
        <source>In place: %1.</source>
        <translation>準備済み: %1。</translation>
    </message>
    <message>
        <source>The bucket and the identity for %1 are in place.</source>
        <translation>%1のバケットと認証IDは準備済みです。</translation>
    </message>
    <message>
        <source>The operator on %1 lacks these parts. Nothing that exists is taken away.</source>
        <translation>%1のオペレーターにはこれらが不足しています。既存のものは削除されません。</translation>
    </message>
    <message>
        <source>Missing or different: %1.</source>
        <translation>不足または相違: %1。</translation>
    </message>
    <message>
        <source>Making: %1…</source>
        <translation>作成中: %1…</translation>
    </message>
    <message>
        <source>What is made stays. Run this again to go on.</source>
        <translation>作成済みのものは残ります。続けるにはもう一度実行してください。</translation>
    </message>
    <message>
        <source>The bucket is %1, and the operator&apos;s identity is %2.</source>
        <translation>バケットは%1、オペレーターの認証IDは%2です。</translation>
    </message>
    <message>
        <source>The region is not known.</source>
        <translation>リージョンが不明です。</translation>
    </message>
    <message>
        <source>Give the one where the cluster runs.</source>
        <translation>クラスターが動作するリージョンを指定してください。</translation>
    </message>
    <message>
        <source>An export needs the managed identity&apos;s name, not its principal ID.</source>
        <translation>エクスポートには、マネージドIDのプリンシパルIDではなく名前が必要です。</translation>
    </message>
    <message>
        <source>A role&apos;s name has up to 64 letters, digits and the signs _+=,.@-.</source>
        <translation>ロール名は、英字、数字、記号_+=,.@-で64文字までです。</translation>
    </message>
    <message>
        <source>A service account&apos;s name has 6 to 30 lower-case letters, digits and dashes.</source>
        <translation>サービスアカウント名は、英小文字、数字、ハイフンで6〜30文字です。</translation>
    </message>
    <message>
        <source>A managed identity&apos;s name has 3 to 128 letters, digits, dashes and underscores.</source>
        <translation>マネージドIDの名前は、英字、数字、ハイフン、アンダースコアで3〜128文字です。</translation>
    </message>
    <message>
        <source>A bucket and an identity are made on aws, gcp and azure only.</source>
        <translation>バケットと認証IDを作成できるのは、aws、gcp、azureのみです。</translation>
    </message>
    <message>
        <source>Choose one of these providers.</source>
        <translation>これらのプロバイダーから選んでください。</translation>
    </message>
    <message>
        <source>The cluster is not named.</source>
        <translation>クラスターが指定されていません。</translation>
    </message>
    <message>
        <source>Give its name, its ARN or its ARM ID.</source>
        <translation>名前、ARN、ARM IDのいずれかを指定してください。</translation>
    </message>
    <message>
        <source>Use letters, digits, dots, dashes and underscores.</source>
        <translation>英字、数字、ドット、ハイフン、アンダースコアを使ってください。</translation>
    </message>
    <message>
        <source>A region is written like us-west-2, europe-west4 or westeurope.</source>
        <translation>リージョンは、us-west-2、europe-west4、westeuropeのように書きます。</translation>
    </message>
    <message>
        <source>An issuer is https:// with a host and a path.</source>
        <translation>発行者は、https://にホストとパスを続けたものです。</translation>
    </message>
    <message>
        <source>“%1” cannot be used.</source>
        <translation>「%1」は使えません。</translation>
    </message>
    <message>
        <source>%1 trusts %2, but the operator runs as %3, so it could not sign in.</source>
        <translation>%1は%2を信頼していますが、オペレーターは%3として動作するため、サインインできません。</translation>
    </message>
    <message>
        <source>Install it and sign in, or export the steps as Terraform or as a script.</source>
        <translation>インストールしてサインインするか、手順をTerraformまたはスクリプトとしてエクスポートしてください。</translation>
    </message>
    <message>
        <source>What %1 says cannot be read.</source>
        <translation>%1の出力を読み取れません。</translation>
    </message>
    <message>
        <source>The OIDC issuer or the region of %1 is not known.</source>
        <translation>%1のOIDC発行者またはリージョンが不明です。</translation>
    </message>
    <message>
        <source>Give both.</source>
        <translation>両方を指定してください。</translation>
    </message>
    <message>
        <source>The cluster is in the account %1, but aws is signed in to %2.</source>
        <translation>クラスターはアカウント%1にありますが、awsは%2にサインインしています。</translation>
    </message>
    <message>
        <source>Choose the right profile with AWS_PROFILE.</source>
        <translation>AWS_PROFILEで正しいプロファイルを選んでください。</translation>
    </message>
    <message>
        <source>IAM OIDC provider of %1</source>
        <translation>%1のIAM OIDCプロバイダー</translation>
    </message>
    <message>
        <source>The name %1 may belong to another account. Choose another.</source>
        <translation>名前%1は別のアカウントのものかもしれません。別の名前を選んでください。</translation>
    </message>
    <message>
        <source>Bucket %1</source>
        <translation>バケット%1</translation>
    </message>
    <message>
        <source>No public access</source>
        <translation>パブリックアクセスなし</translation>
    </message>
    <message>
        <source>Versioning</source>
        <translation>バージョニング</translation>
    </message>
    <message>
        <source>%1 of another cluster</source>
        <translation>別のクラスターの%1</translation>
    </message>
    <message>
        <source>Rights on the bucket</source>
        <translation>バケットの権限</translation>
    </message>
    <message>
        <source>Once in each tenant, Anyscale&apos;s app needs a service principal: %1</source>
        <translation>テナントごとに1回、Anyscaleのアプリにサービスプリンシパルが必要です: %1</translation>
    </message>
    <message>
        <source>No managed identity of the cluster&apos;s subscription has the principal ID %1.</source>
        <translation>クラスターのサブスクリプションに、プリンシパルIDが%1のマネージドIDはありません。</translation>
    </message>
    <message>
        <source>Storage account %1</source>
        <translation>ストレージアカウント%1</translation>
    </message>
    <message>
        <source>%1 has no hierarchical namespace, which Anyscale&apos;s own set-up turns on. Podwright does not change that.</source>
        <translation>%1には、Anyscale自身のセットアップが有効にする階層型名前空間がありません。Podwrightはこれを変更しません。</translation>
    </message>
    <message>
        <source>Container %1</source>
        <translation>コンテナー%1</translation>
    </message>
    <message>
        <source>Managed identity %1</source>
        <translation>マネージドID %1</translation>
    </message>
    <message>
        <source>Trust in the operator&apos;s service account</source>
        <translation>オペレーターのサービスアカウントへの信頼</translation>
    </message>
    <message>
        <source>gcloud knows no cluster called %1.</source>
        <translation>gcloudに%1という名前のクラスターはありません。</translation>
    </message>
    <message>
        <source>Several clusters are called %1.</source>
        <translation>%1という名前のクラスターが複数あります。</translation>
    </message>
    <message>
        <source>Name it as projects/PROJECT/locations/LOCATION/clusters/NAME.</source>
        <translation>projects/PROJECT/locations/LOCATION/clusters/NAMEの形式で指定してください。</translation>
    </message>
    <message>
        <source>Service account %1</source>
        <translation>サービスアカウント%1</translation>
    </message>
    <message>
        <source>Signing of links to files</source>
        <translation>ファイルへのリンクの署名</translation>
    </message>
    <message>
        <source>AKS reserves the labels that start with %1/. Choose another key.</source>
        <translation>%1/で始まるラベルはAKSが予約しています。別のキーを選んでください。</translation>
    </message>
    <message>
        <source>It needs kubectl, which is not in PATH.</source>
        <translation>kubectlが必要ですが、PATHにありません。</translation>
    </message>
    <message>
        <source>Neither the bucket nor its endpoint names the storage account.</source>
        <translation>バケットにもエンドポイントにも、ストレージアカウント名がありません。</translation>
    </message>
    <message>
        <source>The storage is your own</source>
        <translation>独自のストレージです</translation>
    </message>
    <message>
        <source>Both are in place</source>
        <translation>両方とも準備済みです</translation>
    </message>
    <message>
        <source>Check the name, and that you have a role on the cloud.</source>
        <translation>名前と、クラウドに対するロールがあることを確認してください。</translation>
    </message>
    <message>
        <source>The identity %1 does not trust %2 on %3. Bind it: %4</source>
        <translation>認証ID %1は、%3の%2を信頼していません。関連付けてください: %4</translation>
    </message>
    <message>
        <source>The operator is installed twice on %1, as %2 and as %3.</source>
        <translation>%1には、オペレーターが%2と%3として2つインストールされています。</translation>
    </message>
    <message>
        <source>Remove the one that you do not want, for example: %1</source>
        <translation>不要なほうを削除してください。例: %1</translation>
    </message>
    <message>
        <source>The marketplace terms could not be read. %1 If the subscription has not accepted them, run: %2</source>
        <translation>Marketplaceの規約を読み取れませんでした。%1 サブスクリプションが未承諾の場合は、次を実行してください: %2</translation>
    </message>
    <message>
        <source>The subscription has accepted the marketplace terms.</source>
        <translation>サブスクリプションはMarketplaceの規約を承諾済みです。</translation>
    </message>
    <message>
        <source>The subscription has not accepted the marketplace terms (%1). If you agree to them, run: %2</source>
        <translation>サブスクリプションはMarketplaceの規約（%1）を承諾していません。同意する場合は、次を実行してください: %2</translation>
    </message>
    <message>
        <source>The extension stays in the namespace %1, not %2. Only removing it and installing it again moves it.</source>
        <translation>拡張機能は%2ではなくNamespace %1に残ります。移すには、削除して再インストールする必要があります。</translation>
    </message>
    <message>
        <source>The release train %1 is another type of extension than the one that is installed.</source>
        <translation>リリーストレイン%1は、インストール済みのものとは別の種類の拡張機能です。</translation>
    </message>
    <message>
        <source>Azure does not name its protected settings, so a secret that the values have lost stays. Sending all anew (--resend) clears it.</source>
        <translation>Azureは保護された設定の名前を返さないため、値からなくなったシークレットは残ります。すべて再送信（--resend）すると消去されます。</translation>
    </message>
    <message>
        <source>Envoy Gateway %1 is for Kubernetes 1.%2 to 1.%3, but the cluster has %4.</source>
        <translation>Envoy Gateway %1はKubernetes 1.%2〜1.%3向けですが、クラスターは%4です。</translation>
    </message>
    <message>
        <source>Envoy Gateway %1 gets no more fixes.</source>
        <translation>Envoy Gateway %1には、もう修正が提供されません。</translation>
    </message>
    <message>
        <source>The listener %1 serves %2, but a cloud outside Azure needs %3.</source>
        <translation>リスナー%1は%2を扱いますが、Azure以外のクラウドには%3が必要です。</translation>
    </message>
    <message>
        <source>Envoy Gateway&apos;s chart brings its definition. Check that it was not installed with --skip-crds.</source>
        <translation>その定義はEnvoy Gatewayのチャートに含まれます。--skip-crdsでインストールされていないか確認してください。</translation>
    </message>
    <message>
        <source>Look at its pods in the namespace %1, and try again.</source>
        <translation>Namespace %1のPodを確認して、もう一度試してください。</translation>
    </message>
    <message>
        <source>Falling back across resources needs the cloud: on Azure its ARM ID, elsewhere its name.</source>
        <translation>リソース間のフォールバックにはクラウドの指定が必要です。AzureではARM ID、それ以外では名前です。</translation>
    </message>
    <message>
        <source>The cloud has changed since it was read.</source>
        <translation>読み取り後にクラウドが変更されました。</translation>
    </message>
    <message>
        <source>anyscale cloud get failed: %1</source>
        <translation>anyscale cloud getが失敗しました: %1</translation>
    </message>
    <message>
        <source>If you are not signed in, run %1</source>
        <translation>サインインしていない場合は、%1を実行してください</translation>
    </message>
    <message>
        <source>Reading the cloud %1…</source>
        <translation>クラウド%1を読み取っています…</translation>
    </message>
    <message>
        <source>Control plane: %1</source>
        <translation>コントロールプレーン: %1</translation>
    </message>
    <message>
        <source>Choose another name, or change it with anyscale cloud update.</source>
        <translation>別の名前を選ぶか、anyscale cloud updateで変更してください。</translation>
    </message>
    <message>
        <source>The cluster will be added to the cloud %1.</source>
        <translation>クラスターはクラウド%1に追加されます。</translation>
    </message>
    <message>
        <source>There is no cloud %1 yet. It will be registered, with this cluster.</source>
        <translation>クラウド%1はまだありません。このクラスターとともに登録されます。</translation>
    </message>
    <message>
        <source>Register</source>
        <translation>登録</translation>
    </message>
    <message>
        <source>Registering %1…</source>
        <translation>%1を登録しています…</translation>
    </message>
    <message>
        <source>Anyscale has not registered the resource: %1</source>
        <translation>Anyscaleはリソースを登録しませんでした: %1</translation>
    </message>
    <message>
        <source>%1 is %2, but it must be a map of keys.</source>
        <translation>%1は%2ですが、キーのマップである必要があります。</translation>
    </message>
    <message>
        <source>The anyscale program refuses the key %1.</source>
        <translation>anyscaleプログラムはキー%1を拒否します。</translation>
    </message>
    <message>
        <source>compute_stack must be K8S. Otherwise Anyscale starts virtual machines, and no operator.</source>
        <translation>compute_stackはK8Sである必要があります。そうでないと、Anyscaleはオペレーターではなく仮想マシンを起動します。</translation>
    </message>
    <message>
        <source>provider is exactly AWS, GCP, AZURE or GENERIC.</source>
        <translation>providerは、正確にAWS、GCP、AZURE、GENERICのいずれかです。</translation>
    </message>
    <message>
        <source>file_storage takes only one of persistent_volume_claim, csi_ephemeral_volume_driver and mount_targets.</source>
        <translation>file_storageに指定できるのは、persistent_volume_claim、csi_ephemeral_volume_driver、mount_targetsのうち1つだけです。</translation>
    </message>
    <message>
        <source>zones must be a list, such as [us-west-2a, us-west-2b].</source>
        <translation>zonesは[us-west-2a, us-west-2b]のようなリストである必要があります。</translation>
    </message>
    <message>
        <source>An ingress without traffic is created in the namespace %1 of “%2”. It stays, so that the load balancer keeps its hostname.</source>
        <translation>「%2」のNamespace %1に、トラフィックのないIngressを作成します。ロードバランサーのホスト名を保つため、そのまま残ります。</translation>
    </message>
    <message>
        <source>If the group has no other ingress, its load balancer goes with this one, and the next has another hostname. --keep prevents that.</source>
        <translation>グループにほかのIngressがないと、ロードバランサーも一緒に削除され、次は別のホスト名になります。--keepで防げます。</translation>
    </message>
    <message>
        <source>Kubernetes is %1, but the supported releases of Envoy Gateway need 1.33 or later.</source>
        <translation>Kubernetesは%1ですが、サポート中のEnvoy Gatewayには1.33以降が必要です。</translation>
    </message>
    <message>
        <source>The bucket and the identity could not be checked. %1</source>
        <translation>バケットと認証IDを確認できませんでした。%1</translation>
    </message>
    <message>
        <source>Make the bucket and the identity</source>
        <translation>バケットと認証IDを作成</translation>
    </message>
    <message>
        <source>Register the cloud resource</source>
        <translation>クラウドリソースを登録</translation>
    </message>
    <message>
        <source>The anyscale program cannot register in a cloud on Azure. Create the resource there instead.</source>
        <translation>anyscaleプログラムはAzure上のクラウドには登録できません。代わりにAzureでリソースを作成してください。</translation>
    </message>
    <message>
        <source>Name the resource, and the Anyscale cloud: one that exists, or a new one.</source>
        <translation>リソースとAnyscaleクラウド（既存または新規）の名前を指定してください。</translation>
    </message>
    <message>
        <source>A set-up has no answer called %1.</source>
        <translation>セットアップに%1という回答項目はありません。</translation>
    </message>
    <message>
        <source>%1 cannot be “%2”.</source>
        <translation>%1に「%2」は指定できません。</translation>
    </message>
    <message>
        <source>%1 cannot be %2.</source>
        <translation>%1に%2は指定できません。</translation>
    </message>
    <message>
        <source>The answers must be a map of keys.</source>
        <translation>回答はキーのマップである必要があります。</translation>
    </message>
    <message>
        <source>This provider&apos;s operator signs in with an Anyscale CLI token.</source>
        <translation>このプロバイダーのオペレーターは、Anyscale CLIトークンでサインインします。</translation>
    </message>
    <message>
        <source>Put it into ANYSCALE_CLI_TOKEN.</source>
        <translation>ANYSCALE_CLI_TOKENに設定してください。</translation>
    </message>
    <message>
        <source>The answers are not enough. %1</source>
        <translation>回答が足りません。%1</translation>
    </message>
    <message>
        <source>%1 is a project with several environments.</source>
        <translation>%1は複数の環境を持つプロジェクトです。</translation>
    </message>
    <message>
        <source>Add this one to it, or choose another folder.</source>
        <translation>この環境を追加するか、別のフォルダーを選んでください。</translation>
    </message>
    <message>
        <source>The set-up is written to %1, and nothing is deployed.</source>
        <translation>セットアップは%1に書き出され、何もデプロイされません。</translation>
    </message>
    <message>
        <source>These files are replaced: %1.</source>
        <translation>次のファイルが置き換えられます: %1。</translation>
    </message>
    <message>
        <source>All is set up on “%1”. Its files are in %2.</source>
        <translation>「%1」のセットアップは完了しています。ファイルは%2にあります。</translation>
    </message>
    <message>
        <source>The operator will be set up on “%1”. Its files go to %2.</source>
        <translation>「%1」にオペレーターをセットアップします。ファイルは%2に書き出されます。</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>置き換え</translation>
    </message>
    <message>
        <source>To deploy, run %1.</source>
        <translation>デプロイするには%1を実行してください。</translation>
    </message>
    <message>
        <source>The operator is deployed and Ready. The project is %1.</source>
        <translation>オペレーターはデプロイされ、Readyです。プロジェクトは%1です。</translation>
    </message>
    <message>
        <source>Unless the storage account has it, add the CORS rule in %1 to its blob service.</source>
        <translation>ストレージアカウントにまだない場合は、%1のCORSルールをBlobサービスに追加してください。</translation>
    </message>
    <message>
        <source>The ingress stays, so that the load balancer keeps its hostname.</source>
        <translation>ロードバランサーのホスト名を保つため、Ingressは残ります。</translation>
    </message>
    <message>
        <source>Once in a subscription, if you agree to the marketplace terms: %1</source>
        <translation>Marketplaceの規約に同意する場合、サブスクリプションごとに1回: %1</translation>
    </message>
    <message>
        <source>The bucket and the role on EKS</source>
        <translation>EKSのバケットとロール</translation>
    </message>
    <message>
        <source>The bucket and the account on GKE</source>
        <translation>GKEのバケットとアカウント</translation>
    </message>
    <message>
        <source>Registering, verifying, the first job</source>
        <translation>登録、検証、最初のジョブ</translation>
    </message>
    <message>
        <source>Verifying, and the exported script</source>
        <translation>検証と、エクスポートしたスクリプト</translation>
    </message>
    <message>
        <source>The values from %1 were not read.</source>
        <translation>%1の値は読み込まれていません。</translation>
    </message>
    <message>
        <source>global.cloudProvider is set to azure, which the AKS extension takes for granted.</source>
        <translation>global.cloudProviderは、AKS拡張機能が前提とするazureに設定されます。</translation>
    </message>
    <message>
        <source>Use a pools file, NodePools, ComputeClasses, an eksctl file, or the YAML or JSON that kubectl, az, aws, gcloud or terraform show -json prints of nodes and pools.</source>
        <translation>プールファイル、NodePool、ComputeClass、eksctlファイル、またはkubectl、az、aws、gcloud、terraform show -jsonが出力するノードとプールのYAMLかJSONを使ってください。</translation>
    </message>
    <message>
        <source>No chart version is named, so it is pinned to %1, which the values were checked for.</source>
        <translation>チャートのバージョンが未指定のため、値のチェックに使った%1に固定します。</translation>
    </message>
    <message>
        <source>The AKS cluster&apos;s ARM ID.</source>
        <translation>AKSクラスターのARM ID。</translation>
    </message>
    <message>
        <source>The secrets are left out. Make the Secret %1 in %2, with these keys: %3.</source>
        <translation>シークレットは除かれます。%2に、次のキーを持つSecret %1を作成してください: %3。</translation>
    </message>
    <message>
        <source>Argo CD cannot take values from a Secret, so these are left out: %1. Supply them through your secrets plugin.</source>
        <translation>Argo CDはSecretから値を取得できないため、次は除かれます: %1。シークレット用プラグインで渡してください。</translation>
    </message>
    <message>
        <source>kubectl apply drops a null from valuesObject, which brings the chart&apos;s default back. Apply the Application with --server-side.</source>
        <translation>kubectl applyはvaluesObjectのnullを落とすため、チャートの既定値に戻ります。Applicationは--server-sideで適用してください。</translation>
    </message>
    <message>
        <source>No command here installs the Anyscale operator.</source>
        <translation>Anyscaleオペレーターをインストールするコマンドがありません。</translation>
    </message>
    <message>
        <source>Use the helm command for the chart anyscale-operator, or the az k8s-extension command.</source>
        <translation>チャートanyscale-operatorのhelmコマンド、またはaz k8s-extensionコマンドを使ってください。</translation>
    </message>
    <message>
        <source>A later command installs the operator anew, so only that one is taken.</source>
        <translation>後のコマンドがオペレーターを新たにインストールするため、そちらだけを取り込みます。</translation>
    </message>
    <message>
        <source>%1 was not read. Add that file below these values.</source>
        <translation>%1は読み込まれていません。そのファイルをこれらの値の下に追加してください。</translation>
    </message>
    <message numerus="yes">
        <source>Left out: %n command(s) for other charts.</source>
        <translation>
            <numerusform>除外: ほかのチャート用のコマンド%n件。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is known only after terraform apply, so those values are missing here.</source>
        <translation>%1はterraform applyの後にしか分からないため、その値はここにはありません。</translation>
    </message>
    <message>
        <source>%1 is sensitive, and is not valid YAML.</source>
        <translation>%1は機密で、有効なYAMLではありません。</translation>
    </message>
    <message>
        <source>%1 is sensitive as a whole, so all of it is masked. Pass only the secrets through set_sensitive.</source>
        <translation>%1は全体が機密のため、すべてマスクされます。シークレットだけをset_sensitiveで渡してください。</translation>
    </message>
    <message>
        <source>These are unknown until terraform apply: %1.</source>
        <translation>次の値はterraform applyまで不明です: %1。</translation>
    </message>
    <message>
        <source>These are sensitive, and stay masked: %1.</source>
        <translation>次の値は機密のため、マスクされたままです: %1。</translation>
    </message>
    <message>
        <source>Terraform has the operator neither as a helm_release nor as an AKS extension here.</source>
        <translation>このTerraformには、helm_releaseとしてもAKS拡張機能としてもオペレーターがありません。</translation>
    </message>
    <message>
        <source>For its node pools, give the file to --nodes, or import it on the Node pools page.</source>
        <translation>ノードプールを使うには、ファイルを--nodesに渡すか、ノードプールのページでインポートしてください。</translation>
    </message>
    <message>
        <source>Run terraform show -json in the folder that installs the operator.</source>
        <translation>オペレーターをインストールするフォルダーでterraform show -jsonを実行してください。</translation>
    </message>
    <message>
        <source>Terraform has the operator as: %1.</source>
        <translation>Terraform内のオペレーター: %1。</translation>
    </message>
    <message>
        <source>Choose one with --address.</source>
        <translation>--addressで1つ選んでください。</translation>
    </message>
    <message>
        <source>%1 is left out, because Terraform does not say its machine size.</source>
        <translation>Terraformにマシンサイズがないため、%1は除外されます。</translation>
    </message>
    <message>
        <source>Of %1, these are unknown or sensitive and left out: %2.</source>
        <translation>%1のうち、次は不明または機密のため除外されます: %2。</translation>
    </message>
    <message>
        <source>The EKS cluster&apos;s name.</source>
        <translation>EKSクラスターの名前。</translation>
    </message>
    <message>
        <source>The IAM role of the nodes.</source>
        <translation>ノードのIAMロール。</translation>
    </message>
    <message>
        <source>The subnets of the nodes, which decide their zones.</source>
        <translation>ノードのサブネット。ゾーンはこれで決まります。</translation>
    </message>
    <message>
        <source>The GKE cluster, as projects/PROJECT/locations/LOCATION/clusters/NAME.</source>
        <translation>projects/PROJECT/locations/LOCATION/clusters/NAME形式のGKEクラスター。</translation>
    </message>
    <message>
        <source>%1 is left out: it is no managed pool of AKS, EKS or GKE with a machine size.</source>
        <translation>%1は除外されます。マシンサイズを持つAKS、EKS、GKEのマネージドプールではありません。</translation>
    </message>
    <message>
        <source>Deploying takes Microsoft.Resources/deployments/* on the resource group, as this gives: %1</source>
        <translation>デプロイには、リソースグループに対するMicrosoft.Resources/deployments/*が必要です。次で付与できます: %1</translation>
    </message>
    <message>
        <source>If the cloud exists, a 404 means that you lack a role.</source>
        <translation>クラウドが存在する場合、404はロールがないことを意味します。</translation>
    </message>
    <message>
        <source>Someone else has changed it since it was read. Plan again.</source>
        <translation>読み取り後にほかの誰かが変更しました。プランを作り直してください。</translation>
    </message>
    <message>
        <source>Being the subscription&apos;s Owner is not enough. Run: %1 Adding a resource also takes Microsoft.Resources/deployments/* on the cloud&apos;s resource group.</source>
        <translation>サブスクリプションのOwnerでは不十分です。次を実行してください: %1 リソースの追加には、クラウドのリソースグループに対するMicrosoft.Resources/deployments/*も必要です。</translation>
    </message>
    <message>
        <source>Write the values below it as YAML, without a |.</source>
        <translation>その下の値は、|を付けずにYAMLとして書いてください。</translation>
    </message>
    <message>
        <source>This file installs %1, and not the Anyscale operator.</source>
        <translation>このファイルがインストールするのは%1で、Anyscaleオペレーターではありません。</translation>
    </message>
    <message>
        <source>Open the one that installs the chart anyscale-operator.</source>
        <translation>チャートanyscale-operatorをインストールするファイルを開いてください。</translation>
    </message>
    <message>
        <source>This file installs the Anyscale operator more than once.</source>
        <translation>このファイルはAnyscaleオペレーターを複数回インストールします。</translation>
    </message>
    <message>
        <source>Give each release a file of its own.</source>
        <translation>リリースごとにファイルを分けてください。</translation>
    </message>
    <message>
        <source>This file is Terraform&apos;s own, which only Terraform can evaluate.</source>
        <translation>これはTerraform自身のファイルで、Terraformだけが評価できます。</translation>
    </message>
    <message>
        <source>In its folder, run terraform show -json &gt; state.json, or for a plan terraform plan -out=tfplan and terraform show -json tfplan &gt; plan.json. Then import that file.</source>
        <translation>そのフォルダーでterraform show -json &gt; state.jsonを実行します。プランの場合はterraform plan -out=tfplanとterraform show -json tfplan &gt; plan.jsonです。その後、そのファイルをインポートしてください。</translation>
    </message>
    <message>
        <source>This is a helmfile, whose values only helmfile can put together.</source>
        <translation>これはhelmfileで、値を組み立てられるのはhelmfileだけです。</translation>
    </message>
    <message>
        <source>Run helmfile write-values --selector name=anyscale-operator, and open the file that it writes.</source>
        <translation>helmfile write-values --selector name=anyscale-operatorを実行し、書き出されたファイルを開いてください。</translation>
    </message>
    <message>
        <source>This is Terraform&apos;s JSON, not a values file.</source>
        <translation>これはTerraformのJSONで、値ファイルではありません。</translation>
    </message>
    <message>
        <source>Import it, or give it to --nodes for its pools.</source>
        <translation>インポートするか、プールを使うには--nodesに渡してください。</translation>
    </message>
    <message>
        <source>This is a cloud resource file, not a values file.</source>
        <translation>これはクラウドリソースファイルで、値ファイルではありません。</translation>
    </message>
    <message>
        <source>Check it with resource check, or open it on the Cloud resources page.</source>
        <translation>resource checkでチェックするか、クラウドリソースのページで開いてください。</translation>
    </message>
    <message>
        <source>This is a manifest of the kind %1, not a values file.</source>
        <translation>これは種類%1のマニフェストで、値ファイルではありません。</translation>
    </message>
    <message>
        <source>Of manifests, Podwright opens a Flux HelmRelease and an Argo CD Application.</source>
        <translation>マニフェストのうち、Podwrightが開けるのはFluxのHelmReleaseとArgo CDのApplicationです。</translation>
    </message>
    <message>
        <source>Import the pools as far as they are known?</source>
        <translation>分かっている範囲でプールをインポートしますか？</translation>
    </message>
    <message>
        <source>CORS rule for the console</source>
        <translation>コンソール用のCORSルール</translation>
    </message>
    <message>
        <source>Role %1</source>
        <translation>ロール%1</translation>
    </message>
    <message>
        <source>Load balancer</source>
        <translation>ロードバランサー</translation>
    </message>
    <message>
        <source>Readiness</source>
        <translation>準備状態</translation>
    </message>
    <message>
        <source>Keep at least one instance type. If none fits, add a pool that is larger, or that has the labels which the pods select.</source>
        <translation>インスタンスタイプを1つ以上残してください。どれも収まらない場合は、より大きいプールか、Podが選択するラベルを持つプールを追加してください。</translation>
    </message>
</context>
<context>
    <name>pw::TreeField</name>
    <message>
        <source>Key</source>
        <translation>キー</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>型</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>値</translation>
    </message>
    <message>
        <source>Yes or no</source>
        <translation>真偽値</translation>
    </message>
    <message>
        <source>Add inside</source>
        <translation>内側に追加</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>追加</translation>
    </message>
    <message>
        <source>Null</source>
        <translation>null</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>数値</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文字列</translation>
    </message>
    <message>
        <source>List</source>
        <translation>リスト</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>マップ</translation>
    </message>
    <message>
        <source>Item %1</source>
        <translation>項目%1</translation>
    </message>
</context>
<context>
    <name>pw::TypeTable</name>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>CPU</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>メモリ</translation>
    </message>
    <message>
        <source>Accelerator</source>
        <translation>アクセラレーター</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>定義元</translation>
    </message>
    <message>
        <source>Placement</source>
        <translation>配置</translation>
    </message>
    <message>
        <source>Fits</source>
        <translation>収まるプール</translation>
    </message>
    <message>
        <source>Share of a node</source>
        <translation>ノードに占める割合</translation>
    </message>
    <message>
        <source>Instance types</source>
        <translation>インスタンスタイプ</translation>
    </message>
    <message>
        <source>There are no instance types. Add one to give workloads a pod shape to choose.</source>
        <translation>インスタンスタイプがありません。ワークロードがPod構成を選べるよう、追加してください。</translation>
    </message>
    <message>
        <source>No instance type matches the filter.</source>
        <translation>条件に一致するインスタンスタイプはありません。</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>デフォルト</translation>
    </message>
    <message>
        <source>Default, changed</source>
        <translation>デフォルト(変更あり)</translation>
    </message>
    <message>
        <source>Additional</source>
        <translation>追加</translation>
    </message>
    <message>
        <source>Default and additional</source>
        <translation>デフォルトと追加</translation>
    </message>
    <message>
        <source>A pod, an hour</source>
        <translation>Pod/時間</translation>
    </message>
</context>
<context>
    <name>pw::TypesStep</name>
    <message>
        <source>Instance type</source>
        <translation>インスタンスタイプ</translation>
    </message>
    <message>
        <source>CPU</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>メモリ</translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation>GPU数</translation>
    </message>
    <message>
        <source>Fits</source>
        <translation>収まるプール</translation>
    </message>
    <message>
        <source>Instance types</source>
        <translation>インスタンスタイプ</translation>
    </message>
    <message>
        <source>Each was tried as a patched pod on an empty node, with room for the kubelet and DaemonSets. The Instance types page edits them later.</source>
        <translation>それぞれ、パッチ適用後のPodとして、kubeletとDaemonSetの分を残した空のノードで試しています。後から「インスタンスタイプ」ページで編集できます。</translation>
    </message>
    <message>
        <source>Choose instance types</source>
        <translation>インスタンスタイプを選択</translation>
    </message>
</context>
<context>
    <name>pw::ValuesPage</name>
    <message>
        <source>Search settings, keys and help</source>
        <translation>設定、キー、ヘルプを検索</translation>
    </message>
    <message>
        <source>Changed only</source>
        <translation>変更済みのみ</translation>
    </message>
    <message>
        <source>These forms are for the nested keys of the 1.x charts.</source>
        <translation>これらのフォームは、1.xチャートのネスト形式のキー用です。</translation>
    </message>
    <message>
        <source>All providers</source>
        <translation>すべてのプロバイダー</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>値</translation>
    </message>
    <message>
        <source>The chart&apos;s settings that apply to %1.</source>
        <translation>%1に適用されるチャートの設定です。</translation>
    </message>
    <message>
        <source>The chart&apos;s settings, with their help and defaults.</source>
        <translation>チャートの設定とそのヘルプ、既定値です。</translation>
    </message>
    <message>
        <source>No setting matches</source>
        <translation>一致する設定はありません</translation>
    </message>
    <message>
        <source>These are flat values</source>
        <translation>これはフラット形式の値です</translation>
    </message>
    <message>
        <source>Try fewer words.</source>
        <translation>語を減らしてください。</translation>
    </message>
</context>
<context>
    <name>pw::VerifyStep</name>
    <message>
        <source>The operator&apos;s pods are Ready only once it has registered. Anyscale&apos;s checks need anyscale login.</source>
        <translation>オペレーターのPodは、登録が完了して初めてReadyになります。Anyscaleのチェックにはanyscale loginが必要です。</translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation>クラスター</translation>
    </message>
    <message>
        <source>Check the pods</source>
        <translation>Podを確認</translation>
    </message>
    <message>
        <source>Verify the resource</source>
        <translation>リソースを検証</translation>
    </message>
    <message>
        <source>Launch a test workspace…</source>
        <translation>テスト用ワークスペースを起動…</translation>
    </message>
    <message>
        <source>Looking at the operator…</source>
        <translation>オペレーターを確認中…</translation>
    </message>
    <message>
        <source>The operator is Ready, so it has registered.</source>
        <translation>オペレーターはReadyのため、登録は完了しています。</translation>
    </message>
    <message>
        <source>Running anyscale cloud verify…</source>
        <translation>anyscale cloud verifyを実行中…</translation>
    </message>
    <message>
        <source>Passed. This does not cover the gateway&apos;s hostnames: the Gateway step checks those.</source>
        <translation>合格です。ゲートウェイのホスト名は対象外で、「ゲートウェイ」ステップで確認します。</translation>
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
        <translation>AnyscaleオペレーターのHelmの値を編集し、作成されるPodとIngressをデプロイ前に確認できます。</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>最近使ったファイル</translation>
    </message>
</context>
<context>
    <name>pw::WhatIfTab</name>
    <message>
        <source>My workload on my pools</source>
        <translation>自分のワークロードとプール</translation>
    </message>
    <message>
        <source>Nothing happens</source>
        <translation>何も起きない</translation>
    </message>
    <message>
        <source>A node fails</source>
        <translation>ノードの障害</translation>
    </message>
    <message>
        <source>A zone fails</source>
        <translation>ゾーンの障害</translation>
    </message>
    <message>
        <source>A pool is scaled</source>
        <translation>プールのスケール</translation>
    </message>
    <message>
        <source>A pool is deleted</source>
        <translation>プールの削除</translation>
    </message>
    <message>
        <source>Pods</source>
        <translation>Pod</translation>
    </message>
    <message>
        <source>Why they do not run</source>
        <translation>実行されない理由</translation>
    </message>
    <message>
        <source>Sample: %1</source>
        <translation>サンプル: %1</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>ノード</translation>
    </message>
    <message>
        <source>Workload…</source>
        <translation>ワークロード…</translation>
    </message>
    <message>
        <source>Workload</source>
        <translation>ワークロード</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>配置</translation>
    </message>
    <message>
        <source>Paste or open manifests (Pod, Deployment, StatefulSet, Job, DaemonSet, PodDisruptionBudget), or an Anyscale compute config.</source>
        <translation>マニフェスト(Pod、Deployment、StatefulSet、Job、DaemonSet、PodDisruptionBudget)またはAnyscaleのコンピュート設定を、貼り付けるか開いてください。</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>開く…</translation>
    </message>
    <message>
        <source>Open workload</source>
        <translation>ワークロードを開く</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>すべてのファイル (*)</translation>
    </message>
    <message>
        <source>workload</source>
        <translation>ワークロード</translation>
    </message>
    <message numerus="yes">
        <source>%n node(s)</source>
        <translation>
            <numerusform>ノード%n台</numerusform>
        </translation>
    </message>
    <message>
        <source>Add pools on the Pools tab, or choose a sample above.</source>
        <translation>「プール」タブでプールを追加するか、上でサンプルを選択してください。</translation>
    </message>
    <message>
        <source>Choose a workload to place on these nodes, or a sample above.</source>
        <translation>これらのノードに配置するワークロードか、上のサンプルを選択してください。</translation>
    </message>
    <message numerus="yes">
        <source>%1 and %n more</source>
        <translation>
            <numerusform>%1ほか%n個</numerusform>
        </translation>
    </message>
    <message>
        <source>Event</source>
        <translation>イベント</translation>
    </message>
    <message>
        <source>Affected node, zone or pool</source>
        <translation>対象のノード、ゾーン、またはプール</translation>
    </message>
    <message>
        <source>There are no nodes.</source>
        <translation>ノードがありません。</translation>
    </message>
    <message>
        <source>Running: %1</source>
        <translation>実行中: %1</translation>
    </message>
    <message>
        <source>Pending: %1</source>
        <translation>保留中: %1</translation>
    </message>
    <message>
        <source>Lost: %1</source>
        <translation>消失: %1</translation>
    </message>
    <message>
        <source>Nodes added: %1</source>
        <translation>追加ノード: %1</translation>
    </message>
    <message>
        <source>The work ends</source>
        <translation>処理が終わる</translation>
    </message>
    <message>
        <source>Spot nodes are reclaimed</source>
        <translation>スポットノードが回収される</translation>
    </message>
    <message>
        <source>A pool is added</source>
        <translation>プールが追加される</translation>
    </message>
    <message>
        <source>A pool is replaced</source>
        <translation>プールが置き換えられる</translation>
    </message>
    <message>
        <source>Expander</source>
        <translation>エクスパンダー</translation>
    </message>
    <message>
        <source>How the cluster autoscaler chooses among the pools that would help.</source>
        <translation>クラスターオートスケーラーが候補のプールから選ぶ方法。</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>サイズ</translation>
    </message>
    <message>
        <source>Nodes removed: %1</source>
        <translation>削除されたノード: %1</translation>
    </message>
    <message>
        <source>%1 an hour</source>
        <translation>1時間あたり%1</translation>
    </message>
    <message>
        <source>Nodes and pods</source>
        <translation>ノードとPod</translation>
    </message>
    <message>
        <source>Why they stay or wait</source>
        <translation>残る理由・待つ理由</translation>
    </message>
</context>
<context>
    <name>pw::Workbench</name>
    <message>
        <source>%1 cannot be read. Until it can, the pages are read-only and show the last good state.</source>
        <translation>%1を読み込めません。読み込めるようになるまで、各ページは読み取り専用になり、最後の正常な状態を表示します。</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>表示</translation>
    </message>
    <message>
        <source>These values are read as chart 0.9.2 reads them. The forms edit only the nested keys of 1.x.</source>
        <translation>この値はチャート0.9.2と同じ方法で読み込まれています。フォームで編集できるのは1.xのネスト形式のキーだけです。</translation>
    </message>
    <message>
        <source>You use exact mode here. Until Helm has rendered %1, the built-in rules stand in.</source>
        <translation>ここでは厳密モードを使っています。Helm が %1 をレンダリングするまでは組み込みルールで代用します。</translation>
    </message>
    <message>
        <source>Run Helm</source>
        <translation>Helm を実行</translation>
    </message>
</context>
<context>
    <name>pw::WorkloadsCard</name>
    <message>
        <source>Workloads</source>
        <translation>ワークロード</translation>
    </message>
    <message>
        <source>No workload is sent to this environment.</source>
        <translation>この環境に送られるワークロードはありません。</translation>
    </message>
    <message>
        <source>Changes are since the release</source>
        <translation>変更はリリース以降のもの</translation>
    </message>
    <message>
        <source>Changes are since the last save</source>
        <translation>変更は前回の保存以降のもの</translation>
    </message>
    <message>
        <source>It names other cloud resources too.</source>
        <translation>他のクラウドリソースも指定されています。</translation>
    </message>
</context>
<context>
    <name>pw::WorkloadsPage</name>
    <message>
        <source>Never sent</source>
        <translation>送信なし</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Workload</source>
        <translation>ワークロード</translation>
    </message>
    <message>
        <source>What if…</source>
        <translation>シミュレーション…</translation>
    </message>
    <message>
        <source>Workloads</source>
        <translation>ワークロード</translation>
    </message>
    <message>
        <source>Takes the chosen workload out of the project. Its file stays.</source>
        <translation>選択中のワークロードをプロジェクトから外します。ファイルは残ります。</translation>
    </message>
    <message>
        <source>Lets a node, a zone or a pool fail under this workload.</source>
        <translation>このワークロードの下でノード、ゾーン、プールの障害を試します。</translation>
    </message>
    <message>
        <source>New workload…</source>
        <translation>新しいワークロード…</translation>
    </message>
    <message>
        <source>Trying the workloads…</source>
        <translation>ワークロードを試行中…</translation>
    </message>
    <message>
        <source>There are no workloads yet</source>
        <translation>ワークロードはまだありません</translation>
    </message>
    <message>
        <source>Add the YAML files of jobs, services or compute configs. Each change of the values is then held against them.</source>
        <translation>ジョブ、サービス、コンピュート構成のYAMLファイルを追加してください。値の変更がそのたびに照合されます。</translation>
    </message>
    <message>
        <source>Add files…</source>
        <translation>ファイルを追加…</translation>
    </message>
    <message>
        <source>Placement</source>
        <translation>配置</translation>
    </message>
    <message>
        <source>Compute config</source>
        <translation>コンピュート構成</translation>
    </message>
    <message>
        <source>Pods</source>
        <translation>Pod</translation>
    </message>
    <message>
        <source>Whether each job and service runs, where, and what breaks it.</source>
        <translation>各ジョブとサービスが動作するか、その場所、妨げる原因です。</translation>
    </message>
    <message>
        <source>Each is tried alone on the described pools.</source>
        <translation>それぞれを記述済みのプールで単独に試します。</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>種類</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>判定</translation>
    </message>
    <message>
        <source>When it is submitted</source>
        <translation>送信した場合</translation>
    </message>
</context>
<context>
    <name>pw::Workspace</name>
    <message>
        <source>Add values file</source>
        <translation>値ファイルを追加</translation>
    </message>
    <message>
        <source>Close %1 without saving it?</source>
        <translation>%1を保存せずに閉じますか？</translation>
    </message>
    <message>
        <source>Undo brings it back.</source>
        <translation>「元に戻す」で復元できます。</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Close %1</source>
        <translation>%1を閉じる</translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation>%1への変更を保存しますか？</translation>
    </message>
    <message>
        <source>They are lost otherwise.</source>
        <translation>保存しないと変更は失われます。</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>破棄</translation>
    </message>
    <message>
        <source>Recover unsaved edits</source>
        <translation>未保存の編集を復元</translation>
    </message>
    <message>
        <source>The edits are back, and are not yet saved.</source>
        <translation>編集を復元しました。まだ保存されていません。</translation>
    </message>
    <message>
        <source>These files name different cloud resources. Make them environments?</source>
        <translation>これらのファイルは異なるクラウドリソースを指しています。それぞれを環境にしますか？</translation>
    </message>
    <message>
        <source>As layers they would be merged, and the last ID would win.</source>
        <translation>レイヤーとして開くとマージされ、最後のIDが優先されます。</translation>
    </message>
    <message>
        <source>Make environments</source>
        <translation>環境にする</translation>
    </message>
    <message>
        <source>Open as layers</source>
        <translation>レイヤーとして開く</translation>
    </message>
    <message>
        <source>Take %1 out of %2?</source>
        <translation>%1を%2から外しますか？</translation>
    </message>
    <message>
        <source>The other environments keep it.</source>
        <translation>ほかの環境には残ります。</translation>
    </message>
    <message>
        <source>Take out</source>
        <translation>外す</translation>
    </message>
    <message>
        <source>Which operator?</source>
        <translation>どのオペレーターですか？</translation>
    </message>
    <message>
        <source>Terraform installs it more than once.</source>
        <translation>Terraformはオペレーターを複数回インストールします。</translation>
    </message>
</context>
<context>
    <name>pw::YamlEditor</name>
    <message>
        <source>YAML text</source>
        <translation>YAMLテキスト</translation>
    </message>
    <message>
        <source>A secret. View &gt; Show Secrets uncovers it.</source>
        <translation>機密情報です。「表示」&gt;「機密情報を表示」で確認できます。</translation>
    </message>
    <message>
        <source>Toggle comment</source>
        <translation>コメントの切り替え</translation>
    </message>
    <message>
        <source>This line has no known key.</source>
        <translation>この行に既知のキーはありません。</translation>
    </message>
</context>
<context>
    <name>pw::YamlMenu</name>
    <message>
        <source>&amp;YAML</source>
        <translation>YAML(&amp;Y)</translation>
    </message>
    <message>
        <source>&amp;Find</source>
        <translation>検索(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>置換(&amp;R)</translation>
    </message>
    <message>
        <source>Find &amp;Next</source>
        <translation>次を検索(&amp;N)</translation>
    </message>
    <message>
        <source>Find &amp;Previous</source>
        <translation>前を検索(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Go to Line…</source>
        <translation>行へ移動(&amp;G)…</translation>
    </message>
    <message>
        <source>Toggle &amp;Comment</source>
        <translation>コメントの切り替え(&amp;C)</translation>
    </message>
    <message>
        <source>C&amp;omplete</source>
        <translation>補完(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Explain This Key</source>
        <translation>このキーの説明(&amp;E)</translation>
    </message>
    <message>
        <source>Fol&amp;d or Unfold</source>
        <translation>折りたたみの切り替え(&amp;D)</translation>
    </message>
    <message>
        <source>Fold &amp;All</source>
        <translation>すべて折りたたむ(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Unfold All</source>
        <translation>すべて展開(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Wrap Lines</source>
        <translation>行を折り返す(&amp;W)</translation>
    </message>
</context>
<context>
    <name>pw::YamlPane</name>
    <message>
        <source>Values files</source>
        <translation>値ファイル</translation>
    </message>
    <message>
        <source>Lay more values over these</source>
        <translation>この上にさらに値を重ねる</translation>
    </message>
    <message>
        <source>Forms edit the chosen file. Files to the right win.</source>
        <translation>フォームは選択中のファイルを編集します。右のファイルほど優先されます。</translation>
    </message>
    <message>
        <source>Shared by %1.</source>
        <translation>%1で共有されています。</translation>
    </message>
    <message>
        <source>Workload</source>
        <translation>ワークロード</translation>
    </message>
    <message>
        <source>Find and replace</source>
        <translation>検索と置換</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>切り取り</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>コピー</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>貼り付け</translation>
    </message>
    <message>
        <source>Go to line</source>
        <translation>行へ移動</translation>
    </message>
    <message>
        <source>Go</source>
        <translation>移動</translation>
    </message>
    <message>
        <source>1 to %1</source>
        <translation>1～%1</translation>
    </message>
    <message>
        <source>&amp;Line</source>
        <translation>行(&amp;L)</translation>
    </message>
    <message>
        <source>Type a number from 1 to %1.</source>
        <translation>1から%1までの数を入力してください。</translation>
    </message>
</context>
</TS>
