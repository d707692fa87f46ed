// Runs an exported Jenkinsfile against the stand-in for kubectl, with stand-ins for the steps of Jenkins that it uses.
// groovy cli/tests/pipeline.groovy DRAINPLAN

import groovy.json.JsonOutput

class Build {
  File folder
  Map params = [:], environment = [:], result = [:]
  List answers = []
  String output = ''

  Build run(Map given = [:]) {
    new File(folder, 'calls').text = ''
    params = [:] + given
    result.result = null
    output = ''
    def block = { Object[] arguments -> arguments.last()() }
    def parameter = { Map it -> params.putIfAbsent(it.name, it.containsKey('defaultValue') ? it.defaultValue : it.choices[0]); it }
    def steps = [
      params: params, currentBuild: result, any: null, agent: { }, options: { },
      pipeline: block, parameters: block, stage: block, steps: block, script: block, post: block, always: block,
      string: parameter, booleanParam: parameter, choice: parameter,
      // A failed stage ends the stages, and "post" still runs.
      stages: { body -> try { body() } catch (IllegalStateException ignored) { result.result = 'FAILURE' } },
      error: { message -> throw new IllegalStateException(message) },
      echo: { message -> output += message + '\n' },
      writeFile: { Map it -> new File(folder, it.file).text = it.text },
      readFile: { name -> new File(folder, name).text },
      withEnv: { List pairs, body -> environment = pairs.collectEntries { it.toString().split('=', 2) as List }; body() },
      sh: { Map it -> shell(it.script) },
      input: { Map it -> ask(it) },
    ]
    new GroovyShell(new Binding(steps)).evaluate(new File(folder, 'Jenkinsfile').text)
    this
  }

  def ask(Map question) {
    if (!question.parameters) {
      return new File(folder, 'calls') << question.message.toString() + '\n'
    }
    assert answers && answers[0] in question.parameters[0].choices, "${question.message}\n${output}"
    answers.remove(0)
  }

  void shell(String script) {
    def builder = new ProcessBuilder('bash', '-c', script).directory(folder).redirectErrorStream(true)
    builder.environment().putAll(environment + [PATH: "${folder}:${System.getenv('PATH')}".toString(), DRAINPLAN: './none', SLOW_MARGIN: '3'])
    def process = builder.start()
    output += process.inputStream.text
    if (process.waitFor() != 0) { throw new IllegalStateException('sh failed') }
  }

  void expect(String ending, String calls, String said) {
    assert [result.result ?: 'SUCCESS', new File(folder, 'calls').readLines().join('; ')] == [ending, calls], output
    assert output.contains(said) && !answers
  }
}

def whole = { "drain ${it}; Maintain ${it}, then proceed.; uncordon ${it}".toString() }
def folder = File.createTempDir()
def write = { name, text -> new File(folder, name).text = text }
try {
  def odd = 'b\'\\u000a${x}"'
  def items = ['a', odd, 'c'].collect { [apiVersion: 'v1', kind: 'Node', metadata: [name: it]] }
  write('cluster.json', JsonOutput.toJson([apiVersion: 'v1', kind: 'List', items: items]))
  def export = [args[0], 'plan', '--all', '--complete', '--context=staging', '-f', "${folder}/cluster.json", '-o', 'jenkins']
  write('Jenkinsfile', export*.toString().execute().text)
  write('kubectl', new File('cli/tests/it/kubectl.sh').text)
  new File(folder, 'kubectl').executable = true
  write('nodes', "a\n${odd}\nz\n")
  def build = new Build(folder: folder)

  build.run(CONTEXT: 'prod').expect('FAILURE', '', 'The current context is staging')
  build.run(UNATTENDED: true).expect('FAILURE', '', 'new:  z')
  build.run(TAKE_NODES: 'current', WINDOW_SECONDS: '60').expect('FAILURE', '', 'a needs about 5 min')

  write('hanging', 'z\n')
  build.answers = ['current', 'wait', 'skip']
  build.run(START_OVER: true).expect('FAILURE', "${whole('a')}; ${whole(odd)}; drain z; drain z; uncordon z", 'z has been draining for')

  write('hanging', '')
  build.run().expect('SUCCESS', whole('z'), 'Finished 3 of 4 nodes')
  build.run().expect('NOT_BUILT', '', 'Nothing was done')
  println 'The pipeline did as expected in 6 builds.'
} finally {
  folder.deleteDir()
}
