import type { LessonText } from "../../outline.ts";

export const lesson: LessonText<"escape"> = {
  title: "Sem ter onde se esconder",
  summary:
    "Quatro blocos, uma tabela de ritmos e um teste de colisão do qual nem a mão mais rápida escapa.",
  sections: {
    hide: {
      heading: "Ache um esconderijo",
      before: [
        "Os quatro blocos não perseguem você. Eles fazem os mesmos caminhos em toda rodada, então podemos calcular quanto duraria um quadrado que ficasse totalmente parado.",
      ],
      picture: "O campo do Escape, com o quadrado, quatro blocos e seus caminhos recentes.",
      task: "Arraste o quadrado pelo campo. Qual é o maior tempo que você consegue achar?",
      after: [
        "Toda essa agitação vem de quatro linhas. Cada uma dá o lugar de um bloco, o tamanho dele e quanto ele anda para o lado e para baixo em um movimento.",
      ],
    },
    bounce: {
      heading: "Rebater é trocar um sinal",
      before: [
        "Antes de cada movimento, o bloco olha onde está. No limite esquerdo ou direito, ou além dele, `dx` troca de sinal. No de cima ou no de baixo, é `dy` que troca.",
      ],
      picture: "Um bloco, com um ponto para cada movimento já feito e uma seta para a sua direção.",
      task: "Passe por um rebote, passo a passo. Depois ponha dy em 0, ou deixe as duas velocidades iguais.",
      after: [
        "Ao contrário da bola do Breakout, o bloco não é espelhado. Ele pode passar do limite, e o movimento seguinte o traz de volta na mesma medida. Durante um movimento ele desliza por igual, e o lugar onde é desenhado é o lugar onde pode atingir você.",
      ],
    },
    pace: {
      heading: "A tabela de ritmos",
      before: [
        "O jogo acelera, embora o passo de um bloco nunca mude. O que encolhe é a duração de um movimento: 80 milissegundos nos primeiros cem movimentos, depois 60, 40, 30, 20 e por fim 10.",
      ],
      picture:
        "Um gráfico em escada da velocidade ao longo do tempo. Ele sobe aos 8, 14, 18, 21 e 23 segundos.",
      task: "Passe do movimento 100 e depois do 500. Quanto dura cada degrau?",
      after: [
        "Cada centena de movimentos acaba mais depressa que a anterior, e os degraus ficam ao mesmo tempo mais altos e mais curtos. Depois de 23 segundos os blocos andam oito vezes mais rápido que no início. Com isso em uma tabela, você pode reajustar o jogo inteiro sem mexer na lógica.",
      ],
    },
    overlap: {
      heading: "Sobreposição, um eixo de cada vez",
      before: [
        "Dois retângulos se sobrepõem? Parece uma pergunta cheia de casos. Ela fica fácil se você olhar as sombras deles, um par na borda de cima e outro na da esquerda.",
      ],
      picture:
        "Um quadrado e um bloco, cada um projetando uma sombra na borda de cima e outra na da esquerda.",
      task: "Faça as sombras se sobreporem em uma borda só, e depois nas duas.",
      after: [
        "Duas sombras têm em comum o trecho que vai do último começo ao primeiro fim. Se esse comprimento é negativo, há um vão. Os retângulos só se sobrepõem quando os dois comprimentos passam de zero, então apenas encostar é seguro.",
      ],
    },
    border: {
      heading: "A borda",
      before: [
        "Você poderia fugir de tudo saindo do campo, e por isso a borda de 50 pixels também é mortal. Os blocos podem passar por cima dela, mas você não. Como o quadrado tem 40 de largura, o centro dele precisa ficar entre 70 e 380.",
      ],
      picture:
        "O quadrado parado na borda, a caminho do ponteiro. Uma linha fina mostra até onde o centro pode ir.",
      task: "Arraste o ponteiro para cima da borda e contorne um canto. Onde o quadrado para?",
      after: [
        "A regra não pergunta se o quadrado está fora. Ela pergunta que parte deste passo ele pode dar antes de chegar lá: a distância até a borda, dividida pelo passo. Qualquer valor abaixo de 1 é uma batida, e ainda diz exatamente onde desenhá-la.",
      ],
    },
    flick: {
      heading: "Por que um ponteiro rápido pede uma varredura",
      before: [
        "O ponteiro não se move de forma contínua. O navegador informa um lugar, depois outro, e após um gesto rápido pode haver centenas de pixels entre eles. Se testássemos só esses lugares, você poderia saltar através de um bloco.",
      ],
      picture:
        "Duas posições do ponteiro, uma de cada lado de um bloco, e o quadrado parado onde toca o bloco pela primeira vez.",
      task: "As duas pontas estão livres do bloco. Arraste-as até o caminho entre elas ficar livre também.",
      after: [
        "`sweep` é o teste das sombras com o tempo incluído. Em cada eixo ele calcula quando as sombras começam e param de se sobrepor; se os dois intervalos têm um instante em comum, é colisão. Os blocos também se movem, então o movimento deles é antes subtraído do movimento do quadrado. Visto de um bloco, só o quadrado se move.",
      ],
    },
  },
};
