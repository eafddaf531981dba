import type { LessonText } from "../../outline.ts";

export const lesson: LessonText<"blocks"> = {
  title: "Uma bola, ou sessenta",
  summary:
    "Encaixe qualquer mapa no campo, dirija só com sinais e pegue em flagrante um erro clássico de colisão.",
  sections: {
    crowd: {
      heading: "Muitas bolas",
      before: [
        "O quebra-blocos saca uma bola só. Mas as regras guardam essa bola em uma lista, e uma lista não se importa de ser maior.",
      ],
      picture: "Uma multidão de bolas subindo contra um losango de blocos.",
      task: "Aperte reproduzir. Depois ponha mais bolas e arraste a raquete para salvar algumas.",
      after: [
        "Cada tique percorre a lista, move todas as bolas e fica com aquelas para as quais `moveBall` devolve verdadeiro. A partida acaba quando a lista esvazia, e não quando uma bola cai. As bolas se ignoram, então não há mais nada a escrever. É o mesmo motor do Breakout, com outros números.",
      ],
    },
    map: {
      heading: "Um mapa de 0 e 1",
      before: [
        "Uma fase é um texto curto: 1 para um bloco, 0 para um vão e uma barra no fim de cada linha. Ele não diz nada sobre pixels.",
      ],
      picture: "O alto do campo, com um bloco para cada 1 do mapa e um contorno vazio para cada 0.",
      task: "Toque nas células para mudá-las e acrescente colunas e linhas. Quando os blocos começam a afinar?",
      after: [
        "Os tamanhos saem do mapa. Os 700 pixels do campo são divididos entre as colunas. Uma linha tem 20 pixels de altura, a menos que todas juntas passem de 300; a partir de 16 linhas, elas dividem esses 300. Assim todo mapa cabe e ainda deixa espaço para jogar.",
      ],
    },
    signs: {
      heading: "Direção como sinais",
      before: [
        "Esta bola não tem ângulo. A cada tique ela anda 5 pixels para o lado e 5 para cima ou para baixo, então a direção inteira são dois sinais: `dx` vale 5 ou −5, e `dy` também.",
      ],
      picture: "O caminho de uma bola pelo campo, com uma seta para cada parte da velocidade.",
      task: "Percorra um rebote e observe as duas setas. Quantas delas se invertem?",
      after: [
        "Na parede, só uma. Bater em algo pelo lado inverte `dx`, e bater por cima ou por baixo inverte `dy`. Não há trigonometria em lugar nenhum. `bounce` só precisa decidir em que tipo de face a bola bateu.",
      ],
    },
    ride: {
      heading: "A bola de carona na raquete",
      before: [
        "Antes do saque, a bola fica sobre a raquete e vai aonde ela for. Você poderia esperar uma variável chamada `isStuck` e código para manter as duas juntas. Não há nem uma coisa nem outra.",
      ],
      picture: "A raquete indo em direção ao ponteiro, com a bola em cima até o saque.",
      task: "Avance até depois do saque e observe o tamanho da lista de bolas.",
      after: [
        "Até o saque não existe bola nenhuma. A lista está vazia, e a tela apenas desenha a bola que `serve` criaria a partir da raquete onde ela está. Sacar põe essa bola na lista. Aqui a raquete anda 5 pixels por tique rumo ao ponteiro, então o mouse não leva vantagem sobre as teclas.",
      ],
    },
    tenths: {
      heading: "Os décimos das pontas",
      before: [
        "Tendo só sinais, você precisa de algum jeito de dirigir. É este: a bola que cai no último décimo de uma das pontas sai para o lado dessa ponta.",
      ],
      picture:
        "A raquete vista de perto, dividida em décimos, com os dois das pontas marcados por setas.",
      task: "Deslize a bola até a ponta esquerda. Depois faça-a vir da direita e teste as duas pontas.",
      after: [
        "Em qualquer outro lugar a bola mantém o rumo. Repare em `Math.abs`: a regra define o sinal, em vez de invertê-lo, e assim uma bola que já ia para fora segue em frente. As faces de cima e de baixo dos blocos obedecem à mesma regra.",
      ],
    },
    seam: {
      heading: "Dois blocos de uma vez",
      before: [
        "O jeito óbvio de testar um acerto é mover a bola, olhar todos os blocos e inverter `dy` para cada um que ela sobrepõe. Funciona, até a bola cair na emenda entre dois blocos.",
      ],
      picture:
        "Vista de perto, uma bola atinge a emenda entre dois blocos. Os blocos quebrados são contornos tracejados.",
      task: "Passe pelos tiques 4, 5 e 6 com o teste ingênuo. Depois troque para a varredura.",
      after: [
        "Duas sobreposições são duas inversões, e duas inversões são nenhuma. A bola segue rasgando o muro. O problema é que o teste pergunta tarde demais, quando a bola já está lá dentro.",
        "Um teste de varredura pergunta antes: se a bola continuar, quando vai tocar este bloco pela primeira vez? Vence a resposta mais próxima, a bola anda exatamente até ali e rebate uma vez. No empate, leva o acerto o bloco que ela sobrepõe mais. Abaixo estão os dois testes; o ingênuo só existe para esta figura.",
      ],
    },
  },
};
